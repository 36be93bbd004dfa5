// A well on the island "home" of world.land, and one that was saved where there is now sea.
using System.Linq;
using Landbake;
using static Checks;

static class Orphans {
    static void Main(string[] arguments) {
        using (World world =
                   World.Open(arguments[0] + "/world.land")) using (Game first = Game.Load(arguments[0], 1)) {
            first.AddMap("world", world);
            Building well = first.Buildings("world", "home").Single();
            Building[] town = { new Building { Type = well.Type, Cell = new GridCell(9, 9) }, well };
            using (Site site = world.Terrain(world.Islands[2]).BuildGrid.OpenSite(town))
                Check(site.Buildings().Single().Cell.X == 194 && site.Orphans().Single().Cell.X == 9, "site");

            first.SetBuildings("world", "home", town);
            using (Game game = Game.Open(first.ToJson())) {
                game.AddMap("world", world);
                Check(game.OrphanedBuildings("world", "home").Single().Cell.X == 9, "orphans");
                game.RemoveOrphanedBuildings("world", "home");
                Check(game.Orphans().Length == 0 && game.Buildings("world", "home").Length == 1, "removal");
            }
        }
    }
}

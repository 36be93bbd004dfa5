// SPDX-License-Identifier: MIT
using System.Collections.Generic;
using System.Text.RegularExpressions;

namespace Landbake.Editing {

    public enum Severity { Info, Warning, Error }

    /// <summary>One message of the tool, with its excerpt, note and hint, as the console's rich
    /// text.</summary>
    public sealed class ConsoleEntry {
        static readonly Regex Placed =
            new Regex(@"^(\S.*?):([0-9]+):[0-9]+(?=: (?:error\[|warning\[|note: ))");
        static readonly Regex Kind = new Regex(@"^\S.*?: (error|warning|note)(?:\[[a-z-]+\])?: ");

        public Severity Severity { get; }
        public string Text { get; private set; }

        public ConsoleEntry(Severity severity, string text) {
            Severity = severity;
            Text = text;
        }

        /// <summary>Groups the lines of the tool's standard error. Only blank ones are dropped.</summary>
        public static List<ConsoleEntry> Parse(string output) {
            var entries = new List<ConsoleEntry>();
            foreach (string line in output.Split('\r', '\n')) {
                if (line.Length == 0) continue;
                string kind = Kind.Match(line).Groups[1].Value;
                if (entries.Count > 0 && (line[0] == ' ' || kind == "note" || IsExcerpt(line))) {
                    entries[entries.Count - 1].Text += "\n" + WithLink(line);
                } else {
                    entries.Add(new ConsoleEntry(SeverityOf(kind), WithLink(line)));
                }
            }
            return entries;
        }

        // A long line number leaves no indent.
        static bool IsExcerpt(string line) => Regex.IsMatch(line, @"^[0-9]+ \| ");

        static Severity SeverityOf(string kind) {
            if (kind == "error") return Severity.Error;
            return kind == "warning" ? Severity.Warning : Severity.Info;
        }

        static string WithLink(string line) => Placed.Replace(line, "<a href=\"$1\" line=\"$2\">$0</a>");
    }

}

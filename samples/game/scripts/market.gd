# SPDX-License-Identifier: MIT
class_name Market
extends Node
## Trade in a harbour, and the shops of the map.

const MOST_SPICE := 8
const REPAIR_PRICE := 5
const REFUSALS: Dictionary[Landbake.Status, String] = {
	Landbake.STATUS_LOCKED: " (not yet)",
	Landbake.STATUS_SOLD_OUT: " (sold)",
}

@onready var _features: LandbakeFeatures = %Features
@onready var _player: Player = %Player
@onready var _menu: Menu = %Menu


func _ready() -> void:
	_features.shop.connect(func(event: LandbakeGameEvent) -> void: _open_shop(event.id))


func open_harbor(harbor: LandbakeHarbor) -> void:
	var game := _features.game
	var price := 4 + harbor.index * 5 % 9
	var coins := game.counter("coins")
	var spice := game.counter("spice")
	var text := "Spice costs %d here, and each city has its own price.\nYou have %d coins and %d of %d crates."
	_menu.open(harbor.city_id.capitalize(), text % [price, coins, spice, MOST_SPICE])
	_menu.offer("Buy a crate", _deal.bind(harbor, -price, 1), coins >= price and spice < MOST_SPICE)
	_menu.offer("Sell a crate", _deal.bind(harbor, price, -1), spice > 0)
	var needs_repair := _player.hull < Ship.FULL_HULL and coins >= REPAIR_PRICE
	_menu.offer("Repair the hull: %d" % REPAIR_PRICE, _repair.bind(harbor), needs_repair)
	_menu.offer("Set sail", _menu.hide)


func _deal(harbor: LandbakeHarbor, coins: int, spice: int) -> void:
	var game := _features.game
	game.set_counter("coins", game.counter("coins") + coins)
	game.set_counter("spice", game.counter("spice") + spice)
	open_harbor(harbor)


func _repair(harbor: LandbakeHarbor) -> void:
	_player.hull = Ship.FULL_HULL
	_deal(harbor, -REPAIR_PRICE, 0)


func _open_shop(id: String) -> void:
	_menu.open(id.capitalize(), "You have %d coins." % _features.game.counter("coins"))
	for item in _features.land.world.feature(id).items():
		var status := _features.game.can_buy(id, item.id)
		var label := "%s: %d%s" % [item.id.capitalize(), item.price, REFUSALS.get(status, "")]
		var is_useless := item.counter == Player.HULL_COUNTER and _features.game.counter(item.counter) >= Ship.FULL_HULL
		_menu.offer(label, _buy.bind(id, item.id), status == Landbake.STATUS_OK and not is_useless)
	_menu.offer("Set sail", _menu.hide)


func _buy(shop: String, item: String) -> void:
	_features.game.buy(shop, item)
	_open_shop(shop)

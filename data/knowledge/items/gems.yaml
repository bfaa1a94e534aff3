- about:
    - diamond
    - ruby
    - jacinth stone
    - sapphire
    - black opal
    - emerald
    - aquamarine stone
    - topaz stone
  games: core
  does: "A valuable gem: sell it, keep it for score, or throw it to a unicorn of your alignment for Luck. It is hard, so it can engrave the floor."
  tell: "Engrave with it: a hard gem engraves, while glass and soft gems only write in the dust. A blessed touchstone identifies it."
  notes:
    - "Thrown to a unicorn of your alignment, it gives +5 Luck if identified, +2 if only named and +1 otherwise. With another unicorn your Luck changes at random: -3 to +3 if identified, else -1 to +1."
    - Shopkeepers pay its real value only once it is formally identified.
    - slashem: Most gems dissolve when dipped in acid, and turn it into a potion of a color set by the gem. That explodes 1 time in 10, and always with cursed acid or a dilithium crystal.
  source:
    3.4.3 3.6.7: objects.c; dothrow.c gem_accept; apply.c use_stone; engrave.c doengrave; shk.c set_cost
    5.0.0: objects.h; dothrow.c gem_accept; apply.c use_stone; engrave.c doengrave; shk.c set_cost
    slashem: objects.c; potion.c mixtype; potion.c dodip; dothrow.c gem_accept; apply.c use_stone; engrave.c doengrave; shk.c set_cost

- about:
    - dilithium crystal
    - turquoise stone
    - citrine stone
    - amber stone
    - jet stone
    - opal
    - chrysoberyl stone
    - garnet stone
    - jasper stone
    - fluorite stone
    - obsidian stone
    - agate stone
    - jade stone
  games: core
  does: "A valuable gem: sell it, keep it for score, or throw it to a unicorn of your alignment for Luck."
  tell: It is soft, so engraving cannot tell it from glass. Rubbed on a touchstone it leaves colored streaks, where glass only scratches; a blessed touchstone identifies it.
  notes:
    - "Thrown to a unicorn of your alignment, it gives +5 Luck if identified, +2 if only named and +1 otherwise. With another unicorn your Luck changes at random: -3 to +3 if identified, else -1 to +1."
    - Shopkeepers pay its real value only once it is formally identified.
    - slashem: Most gems dissolve when dipped in acid, and turn it into a potion of a color set by the gem. That explodes 1 time in 10, and always with cursed acid or a dilithium crystal.
  source:
    3.4.3 3.6.7: objects.c; dothrow.c gem_accept; apply.c use_stone; engrave.c doengrave; shk.c set_cost
    5.0.0: objects.h; dothrow.c gem_accept; apply.c use_stone; engrave.c doengrave; shk.c set_cost
    slashem: objects.c; potion.c mixtype; potion.c dodip; dothrow.c gem_accept; apply.c use_stone; engrave.c doengrave; shk.c set_cost

- about: amethyst stone
  games: core
  does: "A valuable gem: sell it, keep it for score, or throw it to a unicorn of your alignment for Luck. Dipped in booze, it turns the potion into fruit juice."
  tell: It is soft, so engraving cannot tell it from glass. Rubbed on a touchstone it leaves colored streaks, where glass only scratches; a blessed touchstone identifies it.
  notes:
    - "Thrown to a unicorn of your alignment, it gives +5 Luck if identified, +2 if only named and +1 otherwise. With another unicorn your Luck changes at random: -3 to +3 if identified, else -1 to +1."
    - Shopkeepers pay its real value only once it is formally identified.
    - slashem: Most gems dissolve when dipped in acid, and turn it into a potion of a color set by the gem. That explodes 1 time in 10, and always with cursed acid or a dilithium crystal.
  source:
    3.4.3 3.6.7: objects.c; dothrow.c gem_accept; apply.c use_stone; engrave.c doengrave; shk.c set_cost; potion.c mixtype
    5.0.0: objects.h; dothrow.c gem_accept; apply.c use_stone; engrave.c doengrave; shk.c set_cost; potion.c mixtype
    slashem: objects.c; potion.c mixtype; potion.c dodip; dothrow.c gem_accept; apply.c use_stone; engrave.c doengrave; shk.c set_cost

- about:
    - worthless piece of white glass
    - worthless piece of blue glass
    - worthless piece of red glass
    - worthless piece of yellowish brown glass
    - worthless piece of orange glass
    - worthless piece of yellow glass
    - worthless piece of black glass
    - worthless piece of green glass
    - worthless piece of violet glass
  games: core
  does: Worthless glass that looks like a gem. Thrown to a unicorn, it makes it peaceful but gives no Luck. It can be fired from a sling.
  tell: It only scratches a touchstone, where a real gem leaves colored streaks; a blessed touchstone identifies it. It is soft, so it writes in the dust.
  notes:
    - A shop sells it unidentified at the price of a real gem.
  source: dothrow.c gem_accept; apply.c use_stone; shk.c get_cost

- about: luckstone
  games: core
  does: Carried and not cursed, it adds +{rule:luckstone} to your Luck and stops good Luck from timing out. An uncursed one keeps bad Luck from timing out too. It does nothing inside a bag.
  blessed: "+{rule:luckstone} Luck. Good Luck stays, and bad Luck still times out."
  cursed: "-{rule:luckstone} Luck. Good Luck times out, and bad Luck stays."
  tell:
    vanilla: "It is the only gray stone with base price {item:luckstone.price}. Kick a gray stone before picking it up: a loadstone does not move."
    slashem: "It shares its base price of {item:luckstone.price} with the healthstone, which is generated cursed. Kick a gray stone before picking it up: a loadstone does not move."
  notes:
    - One lies at Mines' End. Carrying more than one adds nothing.
  source: apply.c use_stone; dokick.c kick_object|really_kick_object; attrib.c set_moreluck; attrib.c stone_luck; timeout.c nh_timeout

- about: loadstone
  games: core
  does: A gray stone that weighs {item:loadstone.weight} and is generated cursed. While cursed it cannot be dropped, thrown or put in a bag; uncurse it, then drop it.
  danger: Picking it up adds {item:loadstone.weight} weight that you cannot drop until it is uncursed.
  tell: "Kick it before picking it up: a loadstone does not move, while other gray stones slide away."
  risky: true
  notes:
    - It curses itself again as it leaves your pack, so do not pick it back up. Even an uncursed scroll of remove curse works on it.
    - 5.0.0: Carrying one keeps you from being knocked back while on the ground.
  source:
    3.4.3 3.6.7 slashem: dokick.c kick_object|really_kick_object; do.c canletgo; pickup.c lift_object; invent.c freeinv_core; read.c seffects|seffect_remove_curse
    5.0.0: dokick.c kick_object|really_kick_object; do.c canletgo; pickup.c lift_object; invent.c freeinv_core; read.c seffects|seffect_remove_curse; uhitm.c m_is_steadfast

- about: touchstone
  games: core
  does: Apply it and rub a gem on it. A blessed one identifies the gem. An uncursed one tells real gems (streaks) from glass (scratches), and identifies them for an Archeologist or a gnome.
  blessed: It identifies any gem or gray stone rubbed on it.
  cursed: It shatters the gem 1 time in 5.
  tell:
    vanilla: 'It is the only gray stone with base price {item:touchstone.price}. Rub an iron item on it: it goes "scritch, scritch", where other gray stones get scratch marks.'
    slashem: 'It shares its base price of {item:touchstone.price} with the whetstone. Rub iron armor on it: it goes "scritch, scritch", where other gray stones get scratch marks.'
  source: apply.c use_stone

- about: flint stone
  games: core
  does: A gray stone with no power. It is sling ammunition, and does more damage than a rock.
  tell: It shares its base price of {item:flint stone.price} with the loadstone, but slides away when kicked.
  source:
    3.4.3 3.6.7 slashem: objects.c; apply.c use_stone; dokick.c kick_object|really_kick_object
    5.0.0: objects.h; apply.c use_stone; dokick.c kick_object|really_kick_object

- about: rock
  games: core
  does: Sling ammunition, which can also be thrown by hand. Digging and breaking boulders leave plenty.
  notes:
    - Stone to flesh turns rocks into meatballs.
  source:
    3.4.3 3.6.7 slashem: objects.c; zap.c fracture_rock; zap.c bhito
    5.0.0: objects.h; zap.c fracture_rock; zap.c bhito

- about: healthstone
  games: slashem
  does: "Carried, it speeds healing: your level and Constitution count 1 higher for regaining hit points, for each stone. It is generated cursed, and then slows healing instead."
  blessed: They count 2 higher.
  cursed: They count 2 lower. Unlike a loadstone, it can be dropped.
  tell: A gray stone of base price {item:healthstone.price} is this or a luckstone. If it is cursed, it is most likely this.
  notes:
    - It makes no difference until your level, so adjusted, is 10 or more.
  source: attrib.c recalc_health; allmain.c moveloop; mkobj.c mksobj

- about: whetstone
  games: slashem
  does: Apply it to an edged metal weapon while standing at water, such as a fountain or sink. Each long try has 1 chance in 4 to remove one level of rust, or else one point of negative enchantment.
  blessed: The chance is 1 in 3.
  cursed: The chance is 1 in 6, and each try takes twice as long.
  tell: It shares its base price of {item:whetstone.price} with the touchstone.
  notes:
    - It never raises a weapon above +0. Using it at a fountain, sink or toilet can set off that fixture's effects.
  source: apply.c use_whetstone; apply.c set_whetstone

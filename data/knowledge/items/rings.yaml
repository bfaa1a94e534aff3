- about: ring of adornment
  games: core
  does: Adds its enchantment to your Charisma, which affects shop prices and foocubus encounters.
  tell: 'Wearing it identifies it if the attribute changes. In a sink: "The faucets flash brightly for a moment."'
  notes:
    - A foocubus may ask for it or take it.
    - A scroll of charging can raise it. One with a negative enchantment is usually cursed.
  source: mhitu.c doseduce; read.c recharge; mkobj.c mksobj_init|mksobj; do_wear.c Ring_on; do.c dosinkring

- about: ring of aggravate monster
  games: core
  does:
    3.4.3 3.6.7 slashem: Makes sleeping monsters near you wake much more readily. It has no benefit, and is usually cursed.
    5.0.0: Doubles the level's difficulty, up to 50, so that tougher monsters are generated, and makes sleeping monsters near you wake much more readily. It is usually cursed.
  danger:
    3.4.3 3.6.7 slashem: Wearing it wakes monsters, and it is usually cursed.
    5.0.0: Wearing it wakes monsters and brings tougher ones, and it is usually cursed.
  risky: true
  tell: 'In a sink: "Several flies buzz angrily around the sink."'
  notes:
    - It is generated cursed 9 times in 10.
  source:
    3.4.3 3.6.7 slashem: monmove.c disturb; mkobj.c mksobj_init|mksobj; do_wear.c Ring_on; do.c dosinkring
    5.0.0: monmove.c disturb; dungeon.c level_difficulty; mkobj.c mksobj_init|mksobj; do_wear.c Ring_on; do.c dosinkring

- about: ring of cold resistance
  games: core
  does:
    3.4.3 3.6.7 slashem: Gives cold resistance while worn. It does not stop your potions from freezing and shattering.
    5.0.0: Gives cold resistance while worn, and almost always keeps your potions from freezing and shattering.
  tell: 'In a sink: "The cold water faucet flashes brightly for a moment."'
  source:
    3.4.3 3.6.7 slashem: zap.c zhitu; do_wear.c Ring_on; do.c dosinkring
    5.0.0: zap.c zhitu; zap.c u_adtyp_resistance_obj; do_wear.c Ring_on; do.c dosinkring

- about: ring of conflict
  games: core
  does: Makes monsters near you attack each other, unless they resist. Pets and peacefuls may attack you too. It costs 1 extra nutrition every other turn.
  danger: While you wear it, pets and peacefuls such as shopkeepers can attack you.
  risky: true
  tell: 'Monsters start fighting each other. In a sink: "You hear loud noises coming from the drain."'
  notes:
    - 5.0.0: A monster is affected with a chance in 20 of your Charisma plus your level minus its level, at most 19. You must see each other.
    - Your steed may throw you. On the Astral Plane, hostile Angels replace your guardian angel.
  source:
    3.4.3 3.6.7 slashem: mon.c movemon_singlemon|movemon; dogmove.c dog_move; eat.c gethungry; do_wear.c Ring_on; do.c dosinkring
    5.0.0: mon.c movemon_singlemon|movemon; dogmove.c dog_move; eat.c gethungry; mondata.c resist_conflict; do_wear.c Ring_on; do.c dosinkring

- about: ring of fire resistance
  games: core
  does:
    3.4.3 3.6.7 slashem: Gives fire resistance while worn. It does not stop your scrolls, potions and spellbooks from burning.
    5.0.0: Gives fire resistance while worn, and almost always keeps your scrolls, potions and spellbooks from burning.
  tell: 'In a sink: "The hot water faucet flashes brightly for a moment."'
  source:
    3.4.3 3.6.7 slashem: zap.c zhitu; do_wear.c Ring_on; do.c dosinkring
    5.0.0: zap.c zhitu; zap.c u_adtyp_resistance_obj; do_wear.c Ring_on; do.c dosinkring

- about: ring of free action
  games: core
  does: Protects you from paralysis, such as a floating eye's or gelatinous cube's, and from potions of paralysis and sleeping. It does not stop sleep rays or sleeping gas.
  tell: 'In a sink: "You see the ring slide right down the drain!"'
  notes:
    - A monster's paralysis spell still holds you for 1 turn.
    - Eating it can give sleep resistance, but never free action.
  source: uhitm.c passive; potion.c peffect_paralysis|peffects; mcastu.c mcast_paralyze|cast_cleric_spell; eat.c eataccessory; do_wear.c Ring_on; do.c dosinkring

- about: ring of gain constitution
  games: core
  does: Adds its enchantment to your Constitution, which affects carrying capacity and the hit points that you gain with each level.
  tell: 'Wearing it identifies it if the attribute changes. In a sink: "The water flow seems greater now.", or lesser if it is negative.'
  notes:
    - A scroll of charging can raise it. One with a negative enchantment is usually cursed.
  source: read.c recharge; mkobj.c mksobj_init|mksobj; do_wear.c Ring_on; do.c dosinkring

- about: ring of gain dexterity
  games: slashem
  does: Adds its enchantment to your Dexterity.
  tell: 'Wearing it identifies it unless it is +0. In a sink: "The water flow seems faster now.", or slower if it is negative.'
  notes:
    - A scroll of charging can raise it. One with a negative enchantment is usually cursed.
  source: read.c recharge; mkobj.c mksobj; do_wear.c Ring_on; do.c dosinkring

- about: ring of gain intelligence
  games: slashem
  does: Adds its enchantment to your Intelligence.
  tell: 'Wearing it identifies it unless it is +0. In a sink: "The water flow seems quicker now.", or duller if it is negative, the same as gain wisdom.'
  notes:
    - A scroll of charging can raise it. One with a negative enchantment is usually cursed.
  source: read.c recharge; mkobj.c mksobj; do_wear.c Ring_on; do.c dosinkring

- about: ring of gain strength
  games: core
  does: Adds its enchantment to your Strength. Above 18, each point is only one step of 18/xx.
  tell: 'Wearing it identifies it if the attribute changes. In a sink: "The water flow seems stronger now.", or weaker if it is negative.'
  notes:
    - A scroll of charging can raise it. One with a negative enchantment is usually cursed.
  source: read.c recharge; mkobj.c mksobj_init|mksobj; do_wear.c Ring_on; do.c dosinkring

- about: ring of gain wisdom
  games: slashem
  does: Adds its enchantment to your Wisdom.
  tell: 'Wearing it identifies it unless it is +0. In a sink: "The water flow seems quicker now.", or duller if it is negative, the same as gain intelligence.'
  notes:
    - A scroll of charging can raise it. One with a negative enchantment is usually cursed.
  source: read.c recharge; mkobj.c mksobj; do_wear.c Ring_on; do.c dosinkring

- about: ring of hunger
  games: core
  does: "Makes you hungry about half again as fast: 1 extra nutrition every other turn. It is usually cursed."
  danger: Wearing it starves you faster, and it is usually cursed.
  risky: true
  tell: Dropped in a sink, it makes the other items on that square vanish.
  notes:
    - 5.0.0: While you wear it, you cannot choke to death from overeating.
    - It is generated cursed 9 times in 10.
  source: eat.c gethungry; eat.c choke; mkobj.c mksobj_init|mksobj; do_wear.c Ring_on; do.c dosinkring

- about: ring of increase accuracy
  games: core
  does: Adds its enchantment to your chance to hit.
  tell: 'Wearing it shows nothing. In a sink: "The water flow hits the drain.", or misses if it is negative.'
  notes:
    - A scroll of charging can raise it. One with a negative enchantment is usually cursed.
  source: read.c recharge; mkobj.c mksobj_init|mksobj; do_wear.c Ring_on; do.c dosinkring

- about: ring of increase damage
  games: core
  does: Adds its enchantment to the damage of your hits.
  tell: 'Wearing it shows nothing. In a sink: "The water''s force seems greater now.", or smaller if it is negative.'
  notes:
    - A scroll of charging can raise it. One with a negative enchantment is usually cursed.
  source: read.c recharge; mkobj.c mksobj_init|mksobj; do_wear.c Ring_on; do.c dosinkring

- about: ring of invisibility
  games: core
  does: Makes you invisible while worn, so that monsters that cannot see invisible must guess where you are.
  tell: 'Wearing it identifies it if you see yourself vanish. In a sink: "You don''t see anything happen to the sink."'
  notes:
    - Shopkeepers will not let you in while you are invisible, unless you wear a mummy wrapping.
  source: monmove.c set_apparxy; shk.c u_entered_shop; do_wear.c Ring_on; do.c dosinkring

- about: ring of levitation
  games: core
  does: Makes you levitate while worn, over water, lava, pits and most floor traps. You cannot pick things up or go downstairs until you take it off.
  danger: A cursed one keeps you off the floor and the down stairs. Losing it over water or lava drops you in.
  risky: true
  tell: 'Wearing it identifies it as you float up. In a sink: "The sink quivers upward for a moment."'
  notes:
    - Floating over a sink crashes you to the floor and takes the ring off, even if it is cursed.
  source: hack.c dosinkfall; do.c dodown; do_wear.c Ring_on; do.c dosinkring

- about: mood ring
  games: slashem
  does: "Shows your alignment record as a color when you read it while it is worn and identified: green is best, then yellow, orange, and red for 0 or less. It has no other use."
  cursed: It only appears dark.
  tell: 'In a sink: "The sink looks groovy."'
  source: read.c doread; do_wear.c Ring_on; do.c dosinkring

- about: ring of poison resistance
  games: core
  does: Gives poison resistance while worn, so that poisoned weapons, stings and poisonous corpses cannot kill you with their poison or drain your attributes. It does not stop food poisoning or illness.
  tell: 'In a sink, you smell your fruit rotting: "You smell rotten slime molds."'
  source:
    3.4.3 slashem: mon.c poisoned; do_wear.c Ring_on; do.c dosinkring
    3.6.7 5.0.0: attrib.c poisoned; do_wear.c Ring_on; do.c dosinkring

- about: ring of polymorph
  games: core
  does: Polymorphs you at random, 1 turn in 100. Polymorph control lets you choose the form, and unchanging stops it. It is usually cursed.
  danger: Wearing it polymorphs you without warning, which can burst your armor, and it is usually cursed. Magic resistance does not help.
  risky: true
  tell:
    3.4.3 slashem: 'In a sink: "The sink momentarily looks like a fountain."'
    3.6.7 5.0.0: Dropped in a sink, it turns the sink into a fountain, throne, altar or grave.
  notes:
    - It is generated cursed 9 times in 10.
  source: allmain.c moveloop_core|moveloop; mkobj.c mksobj_init|mksobj; do_wear.c Ring_on; do.c dosinkring

- about: ring of polymorph control
  games: core
  does: Lets you choose the form whenever you polymorph, and prevents system shock. It does not polymorph you by itself.
  tell: 'In a sink: "The sink momentarily looks like a regularly erupting geyser."'
  notes:
    - 3.6.7 5.0.0: It fails while you are stunned or unconscious.
  source: polyself.c polyself; do_wear.c Ring_on; do.c dosinkring

- about: ring of protection
  games: core
  does:
    3.4.3 slashem: Improves your AC by its enchantment.
    3.6.7 5.0.0: Improves your AC by its enchantment, and adds 1 to your magic cancellation, up to MC3, even at +0.
  tell: 'Wearing it identifies it unless it is +0. In a sink: "The sink glows silver for a moment.", or black if it is negative.'
  notes:
    - 3.6.7 5.0.0: A second ring adds AC, but no more magic cancellation.
    - A scroll of charging can raise it. One with a negative enchantment is usually cursed.
  source:
    3.4.3 slashem: do_wear.c find_ac; read.c recharge; mkobj.c mksobj_init|mksobj; do_wear.c Ring_on; do.c dosinkring
    3.6.7 5.0.0: do_wear.c find_ac; mhitu.c magic_negation; read.c recharge; mkobj.c mksobj_init|mksobj; do_wear.c Ring_on; do.c dosinkring

- about: ring of protection from shape changers
  games: core
  does: Forces chameleons and other shapeshifters into their true form and werecreatures into human form, and exposes mimics. It does not stop you from being polymorphed by a trap or wand.
  tell: 'In a sink: "The sink looks nothing like a fountain."'
  notes:
    - It also keeps a werecreature's bite from giving you lycanthropy.
  source: mon.c rescham; were.c were_change; do_wear.c Ring_on; do.c dosinkring

- about: ring of regeneration
  games: core
  does:
    3.4.3 3.6.7 slashem: Heals at least 1 HP every turn, at a cost of 1 extra nutrition every other turn.
    5.0.0: Heals 1 extra HP every turn, at a cost of 1 extra nutrition every other turn.
  tell: 'Your HP rises every turn. In a sink: "The sink looks as good as new."'
  notes:
    - It costs the nutrition even at full HP.
  source: allmain.c regen_hp|moveloop; eat.c gethungry; do_wear.c Ring_on; do.c dosinkring

- about: ring of searching
  games: core
  does: Searches the squares next to you every turn, for secret doors, corridors and traps, without taking time.
  tell: 'A sink gives it back: you thought it "got lost in the sink, but there it is!"'
  source: allmain.c moveloop_core|moveloop; detect.c dosearch0; do_wear.c Ring_on; do.c dosinkring

- about: ring of see invisible
  games: core
  does: Lets you see invisible monsters, and yourself, while worn.
  tell: 'Wearing it identifies it if you are invisible. In a sink: "You see some air in the sink."'
  source: do_wear.c Ring_on; do.c dosinkring

- about: ring of shock resistance
  games: core
  does:
    3.4.3 3.6.7 slashem: Gives shock resistance while worn. It does not stop lightning from destroying your wands and other rings.
    5.0.0: Gives shock resistance while worn, and almost always keeps lightning from destroying your wands and rings.
  tell: 'In a sink: "Static electricity surrounds the sink."'
  source:
    3.4.3 3.6.7 slashem: zap.c zhitu; do_wear.c Ring_on; do.c dosinkring
    5.0.0: zap.c zhitu; zap.c u_adtyp_resistance_obj; do_wear.c Ring_on; do.c dosinkring

- about: ring of sleeping
  games: slashem
  does: Puts you to sleep for 1 to 20 turns, every 1 to 100 turns, unless you have sleep resistance. It is usually cursed.
  danger: Wearing it puts you to sleep at random, and it is usually cursed.
  risky: true
  tell: 'In a sink: "You hear loud snores coming from the drain."'
  notes:
    - It is generated cursed 9 times in 10.
  source: timeout.c nh_timeout; mkobj.c mksobj; do_wear.c Ring_on; do.c dosinkring

- about: ring of slow digestion
  games: core
  does: Stops ordinary hunger, so you use only about 1 nutrition in 20 turns, for the ring itself. Other rings, amulets, fighting and spellcasting still cost nutrition.
  tell: 'A sink gives it back: "The ring is regurgitated!"'
  notes:
    - A monster that swallows you to digest you spits you out.
  source: eat.c gethungry; mhitu.c gulpmu; do_wear.c Ring_on; do.c dosinkring

- about: ring of stealth
  games: core
  does: Gives stealth while worn, so that sleeping monsters do not wake as you come near.
  tell:
    3.4.3 slashem: 'In a sink: "The sink seems to blend into the floor for a moment."'
    3.6.7 5.0.0: 'Wearing it identifies it unless you are already stealthy: "You move very quietly." In a sink: "The sink seems to blend into the floor for a moment."'
  notes:
    - 5.0.0: It does not work while you ride, unless your steed flies.
  source: monmove.c disturb; do_wear.c Ring_on; do.c dosinkring

- about: ring of sustain ability
  games: core
  does: Freezes your six attributes, so that they can neither fall nor rise. That blocks poison's drain, but also exercise and potions of gain ability.
  tell: 'In a sink: "The water flow seems fixed."'
  source: attrib.c adjattrib; do_wear.c Ring_on; do.c dosinkring

- about: ring of teleport control
  games: core
  does: Lets you choose where you land when you teleport, and which level on a level teleport. It does not teleport you by itself, and fails while you are stunned or unconscious.
  tell: 'In a sink: "The sink looks like it is being beamed aboard somewhere."'
  notes:
    - While you are confused, your choice of level often goes wrong.
  source: teleport.c scrolltele|tele; teleport.c level_tele; do_wear.c Ring_on; do.c dosinkring

- about: ring of teleportation
  games: core
  does: Teleports you at random, 1 turn in 85 (teleportitis). Teleport control lets you choose where. It is usually cursed.
  danger: Wearing it teleports you at random, even out of a shop with unpaid goods, and it is usually cursed.
  risky: true
  tell:
    3.4.3 slashem: 'In a sink: "The sink momentarily vanishes."'
    3.6.7 5.0.0: 'Dropped in a sink, it moves the sink elsewhere: "The sink vanishes."'
  notes:
    - From experience level 12, or 8 for a Wizard, it also lets you teleport at will with Ctrl-T, at a cost in energy and nutrition.
    - It is generated cursed 9 times in 10.
  source: allmain.c moveloop_core|moveloop; teleport.c dotele; mkobj.c mksobj_init|mksobj; do_wear.c Ring_on; do.c dosinkring

- about: ring of warning
  games: core
  does: Shows hostile monsters within about 10 squares as numbers from 1 to 5, even through walls or when mindless. The number is the monster's level divided by 4, so those below level 4 do not show.
  tell: 'Numbers appear on the map. In a sink: "The sink glows white for a moment."'
  source: display.c display_warning; do_wear.c Ring_on; do.c dosinkring

- about: floating eye
  games: core
  danger: Hitting it in melee can paralyze you for over 100 turns, while anything at all kills you.
  stops: "Free action, reflection or being blind stops it. Otherwise attack from afar, or walk away: it never attacks."
  notes:
    - It freezes you 2 times in 3 if it survives the blow. With Wisdom 12 or less, 1 freeze in 4 lasts 127 turns.
    - Its corpse gives telepathy.
  source: uhitm.c passive

- about: [cockatrice, chickatrice]
  games: core
  danger: Its touch can start turning you to stone (1 in 30), and touching it or its corpse bare-handed stones you at once.
  stops: Wear gloves and use a weapon, best from afar. If you start slowing down, eat a lizard or acidic corpse at once, or pray outside Gehennom.
  deadly: true
  notes:
    - Never eat it, and never kick it without boots.
  source: mhitu.c|uhitm.c hitmu|mhitm_ad_ston; uhitm.c passive; eat.c cprefx; pray.c in_trouble

- about: soldier ant
  games: core
  danger:
    3.4.3 3.6.7 slashem: Fast (speed {monster:soldier ant.speed}), in groups, with a hard bite and a poison sting that can kill outright.
    5.0.0: Fast (speed {monster:soldier ant.speed}), in groups, with a hard bite and a poison sting. You cannot outrun it.
  stops: Elbereth scares it, and poison resistance stops the poison. Fight in a corridor, or leave by the stairs early.
  source: mhitu.c|uhitm.c hitmu|mhitm_ad_drst; mon.c|attrib.c poisoned; monmove.c onscary

- about: fire ant
  games: core
  danger: Fast (speed {monster:fire ant.speed}) and in groups, with a fiery bite that can burn scrolls, potions and spellbooks.
  stops: Elbereth scares it, and fire resistance stops the fire damage. Fight in a corridor.
  source: mhitu.c|uhitm.c hitmu|mhitm_ad_fire; monmove.c onscary

- about: giant ant
  games: core
  danger: Fast (speed {monster:giant ant.speed}) and in groups, so it surrounds a new hero who tries to run.
  stops: Elbereth scares it. Fight in a corridor, one at a time.
  source: monmove.c onscary

- about: [killer bee, queen bee]
  games: core
  danger:
    3.4.3 3.6.7 slashem: Fast, and met in swarms; each sting has 1 chance in 240 of killing outright by poison.
    5.0.0: Fast, and met in swarms; 1 sting in 8 poisons you, for more damage or lost Strength.
  stops: Poison resistance stops the poison, and Elbereth scares it. Fight in a corridor or doorway.
  source: mhitu.c|uhitm.c hitmu|mhitm_ad_drst; mon.c|attrib.c poisoned; monmove.c onscary

- about: rothe
  games: core
  danger: Three attacks a turn, and it comes in groups, early in the game.
  stops: It is slow (speed {monster:rothe.speed}), so back away and throw things. Elbereth scares it.
  source: monmove.c onscary

- about: mumak
  games: core
  danger: "Its butt does {monster:mumak.attacks.0.dice} damage, and a bite follows: one turn can kill a mid-level hero."
  stops: It is slow (speed {monster:mumak.speed}), so keep away and attack from afar. Elbereth scares it.
  source: monmove.c onscary

- about: leocrotta
  games: core
  danger: Fast (speed {monster:leocrotta.speed}), with three attacks of {monster:leocrotta.attacks.0.dice} each move. You cannot outrun it.
  stops: Elbereth scares it. Use a wand or escape item before your HP gets low.
  source: monmove.c onscary

- about: [wood nymph, water nymph, mountain nymph]
  games: core
  danger: Her hit steals an item, even worn armor or your weapon, and she teleports away.
  stops: Kill her from afar, or leave her asleep. Elbereth scares her; magic cancellation does not help. She drops it all when killed.
  notes:
    - She starts asleep 4 times in 5, unless you carry the Amulet.
  source: mhitu.c|uhitm.c hitmu|mhitm_ad_sedu; monmove.c onscary; makemon.c makemon

- about: monkey
  games: core
  danger: Its hit steals an item, and it runs off with it.
  stops: It cannot teleport, so chase it down or kill it from afar. Elbereth scares it.
  source: mhitu.c|uhitm.c hitmu|mhitm_ad_sedu; monmove.c onscary

- about: small mimic
  games: core
  danger: It poses as an item, often in a shop, and hits hard for its depth.
  stops: "It is very slow (speed {monster:small mimic.speed}): step away and attack from afar."
  source: makemon.c makemon; uhitm.c stumble_onto_mimic

- about: [large mimic, giant mimic]
  games: core
  danger: It poses as an item, often in a shop. It hits hard and sticks to you, so that you cannot walk away.
  stops: "It is very slow: attack from afar once you know it. If stuck, kill it or teleport. Elbereth scares it."
  notes:
    - Walking into one sticks you to it at once, whatever your magic cancellation.
  source: mhitu.c|uhitm.c hitmu|mhitm_ad_stck; makemon.c makemon; uhitm.c stumble_onto_mimic; monmove.c onscary

- about: [werejackal, wererat, werewolf, werepanther, weretiger, weresnake, werespider]
  games: core
  danger: In animal form its bite gives lycanthropy 1 time in 4, and in either form it summons a pack around you.
  stops: A ring of protection from shape changers prevents infection; wolfsbane, holy water or prayer cures it. Kill it from afar, and never eat it.
  notes:
    - vanilla: Next to you, it summons on 1 move in 10.
      slashem: Next to you, it summons on 1 move in 4.
    - Silver does extra damage to it.
  source: mhitu.c|uhitm.c hitmu|mhitm_ad_were; mhitu.c mattacku|summonmu; eat.c fpostfx; potion.c peffects; pray.c in_trouble

- about: gremlin
  games: core
  danger: At night, 1 hit in 10 of its last claw steals an intrinsic. It multiplies in water and fountains.
  stops: By day it steals nothing. At night kill it from afar, or cancel it. Keep it away from water.
  source: mhitu.c|uhitm.c hitmu|mhitm_ad_curs; mon.c minliquid

- about: shrieker
  games: core
  danger: It has no attack, but its shriek wakes the level and can summon a monster.
  stops: Kill it from afar, or do not linger next to it.
  notes:
    - vanilla: 1 shriek in 10 summons, and 1 such monster in 13 is a purple worm.
      slashem: 1 shriek in 8 summons.
    - 5.0.0: Where a purple worm would be too strong for the level, a baby one comes.
  source: mon.c m_respond

- about: gelatinous cube
  games: core
  danger: Its touch paralyzes you, and so does hitting it in melee.
  stops: Free action stops both. It is slow (speed {monster:gelatinous cube.speed}), so attack from afar.
  source: mhitu.c|uhitm.c hitmu|mhitm_ad_plys; uhitm.c passive

- about: [white unicorn, gray unicorn, black unicorn]
  games: core
  danger: Very fast, with a hard butt. Killing one of your own alignment costs 5 Luck.
  stops: "White is lawful, gray neutral and black chaotic: leave yours alone, and throw it gems. Elbereth scares a hostile one."
  source: mon.c xkilled; dothrow.c thitmonst; monmove.c onscary

- about: rust monster
  games: core
  danger: Its touch rusts your iron armor, and hitting it rusts an iron weapon. It does no damage.
  stops: Put iron gear away and use a weapon that is rustproof or not iron, or your bare hands.
  source: mhitu.c|uhitm.c hitmu|mhitm_ad_rust; uhitm.c passive

- about: gray ooze
  games: core
  danger: Its bite rusts your iron armor.
  stops: "It barely moves (speed {monster:gray ooze.speed}): walk away, or attack from afar. Rustproof armor is safe."
  source: mhitu.c|uhitm.c hitmu|mhitm_ad_rust

- about: brown pudding
  games: core
  danger: Its bite rots leather and cloth armor, and an iron weapon splits it in two.
  stops: "Use a weapon that is not iron or metal, or attack from afar: it is very slow."
  source: mhitu.c|uhitm.c hitmu|mhitm_ad_dcay; uhitm.c hmon_hitmon|hmon_hitmon_splitmon

- about: black pudding
  games: core
  danger: It bites hard and corrodes armor. An iron weapon splits it in two, and is corroded too.
  stops: "Use a weapon that is not iron or metal, or wands and missiles: it is slow (speed {monster:black pudding.speed})."
  source: mhitu.c|uhitm.c hitmu|mhitm_ad_corr; uhitm.c passive; uhitm.c hmon_hitmon|hmon_hitmon_splitmon

- about: fog cloud
  games: core
  danger: It engulfs you and does a little damage.
  stops: Kill it from inside. Magical breathing stops the damage.
  source: mhitu.c gulpmu

- about: ghost
  games: core
  danger: It barely hurts, but it is hard to hit and to see, and it passes through walls.
  stops: It is very slow (speed {monster:ghost.speed}), so walk away from it.
  source: mhitu.c hitmu

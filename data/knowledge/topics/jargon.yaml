- title: Meaning of BUC
  aliases:
    - BUC
    - B/U/C
    - beatitude
  games: core
  lead: "BUC is whether an item is blessed, uncursed or cursed. It is hidden until you learn it, as by dropping the item on an altar: an amber flash is blessed, a black flash cursed, and no flash uncursed."
  asks:
    - what does buc mean
    - what is buc
    - what does buc stand for
    - what is beatitude
  source: do.c doaltarobj

- title: Meaning of Cursed
  aliases:
    - Cursed
    - cursed item
  games: core
  lead: A cursed item works badly or backfires. Cursed armor, rings and amulets cannot be taken off, and a cursed weapon welds to your hand, until the curse is lifted by holy water, remove curse or prayer.
  asks:
    - what does cursed mean
    - what is cursed
    - cursed meaning
    - why are cursed items bad
  source: do_wear.c cursed; wield.c will_weld

- title: Meaning of Blessed
  aliases:
    - Blessed
    - blessed item
  games: core
  lead: "A blessed item usually works better than an uncursed one: scrolls and potions do more, and weapons deal 1d4 extra to undead and demons. Dipping an uncursed item in holy water blesses it."
  asks:
    - what does blessed mean
    - what is blessed
    - blessed meaning
    - are blessed items better
  source: weapon.c dmgval; mkobj.c bless

- title: Meaning of Uncursed
  aliases:
    - Uncursed
    - uncursed item
  games: core
  lead: "Uncursed means neither blessed nor cursed: the item works normally and comes off when you like. It may still be a harmful kind of item."
  asks:
    - what does uncursed mean
    - what is uncursed
    - uncursed meaning
    - is uncursed good or bad
  source: objnam.c doname; do_wear.c cursed

- title: Meaning of MC
  aliases:
    - MC
    - magic cancellation
    - MC3
  games: core
  lead:
    3.6.7 5.0.0: "MC is magic cancellation, from worn armor. It stops many special effects of melee hits, such as level drain and lycanthropy: 30% at MC1, 60% at MC2, 90% at MC3. It is not magic resistance."
    3.4.3 slashem: "MC is magic cancellation, from worn armor. It stops many special effects of melee hits, such as level drain and lycanthropy: 33% at MC1, 65% at MC2, 98% at MC3. It is not magic resistance."
  asks:
    - what does mc mean
    - what is mc
    - what does mc stand for
    - is mc the same as mr
  source: mhitu.c magic_negation; mhitu.c hitmu

- title: Meaning of MR
  aliases:
    - MR
  games: core
  lead: MR is magic resistance. For you it is a property that stops death rays, magic missiles, the touch of death and polymorph traps. For a monster it is a percentage that helps it resist wands, spells and scrolls.
  asks:
    - what does mr mean
    - what is mr
    - what does mr stand for
    - what is a monsters mr number
  source: zap.c resist; youprop.h Antimagic

- title: Meaning of AC
  aliases:
    - AC
    - armor class
  games: core
  lead:
    vanilla: AC is armor class, and lower is better. It starts at 10 with no armor. Lower AC makes monsters miss more, and below 0 it also takes some damage off each hit.
    slashem: AC is armor class, and lower is better. It starts at about 10 with no armor. Lower AC makes monsters miss more, and below -10 it also takes some damage off each hit.
  asks:
    - what does ac mean
    - what is ac
    - what does ac stand for
    - is lower or higher ac better
    - is negative ac good
  source: mhitu.c mattacku; mhitu.c hitmu; do_wear.c find_ac

- title: Meaning of DSM
  aliases:
    - DSM
    - GDSM
    - SDSM
  games: core
  lead: DSM is dragon scale mail, made by reading enchant armor while wearing dragon scales. GDSM is gray, which gives magic resistance; SDSM is silver, which gives reflection.
  asks:
    - what does dsm mean
    - what is dsm
    - what does dsm stand for
    - what is gdsm
    - what is sdsm
  source: read.c seffects|seffect_enchant_armor

- title: Meaning of Ascension
  aliases:
    - Ascension
    - ascend
    - YAAP
  games: core
  lead: To ascend is to win, by offering the Amulet of Yendor to your god on the Astral Plane. YAAP, "yet another ascension post", is a player's report of a win.
  asks:
    - what does ascension mean
    - what is ascension
    - ascension meaning
    - what is yaap
  source: pray.c dosacrifice

- title: Meaning of Ascension kit
  aliases:
    - Ascension kit
    - AK
  games: core
  lead: "An ascension kit is the gear that players gather for the endgame: usually magic resistance, reflection, low AC, speed, levitation, a strong weapon, a bag of holding, a unicorn horn and life saving."
  asks:
    - what does ascension kit mean
    - what is ascension kit
    - ascension kit meaning
    - what goes in an ascension kit
  source: pray.c dosacrifice; youprop.h Antimagic; youprop.h Reflecting

- title: Meaning of YASD
  aliases:
    - YASD
    - yet another stupid death
    - splat
  games: core
  lead: 'YASD is "yet another stupid death": one that you could have avoided. To splat is to die, above all with a promising character. Death is permanent.'
  asks:
    - what does yasd mean
    - what is yasd
    - what does yasd stand for
    - what does splat mean
  source: end.c done

- title: Meaning of DYWYPI
  aliases:
    - DYWYPI
  games: core
  lead: DYWYPI is "Do you want your possessions identified?", the question asked when the game ends. Players use it to mean that they died.
  asks:
    - what does dywypi mean
    - what is dywypi
    - what does dywypi stand for
    - why does it ask if i want my possessions identified
  source: end.c disclose

- title: Meaning of Intrinsic
  aliases:
    - Intrinsic
    - intrinsics
  games: core
  lead: An intrinsic is a property of your own body, such as poison resistance from a corpse or speed from your role. It needs no item. An extrinsic lasts only while you wear, wield or carry its source.
  asks:
    - what does intrinsic mean
    - what is intrinsic
    - intrinsic meaning
    - intrinsic vs extrinsic
  source: eat.c givit; attrib.c adjabil

- title: Meaning of Extrinsic
  aliases:
    - Extrinsic
    - extrinsics
  games: core
  lead: An extrinsic is a property that an item gives while you wear, wield or carry it, such as fire resistance from a ring. It ends when the item comes off.
  asks:
    - what does extrinsic mean
    - what is extrinsic
    - extrinsic meaning
    - do extrinsics go away when i take the item off
  source: worn.c setworn; artifact.c set_artifact_intrinsic

- title: Meaning of Wresting
  aliases:
    - Wresting
    - wrest
  games: core
  lead: Wresting is getting one last zap from a wand with 0 charges. Each try has a 1 in 121 chance, and the wand then turns to dust.
  asks:
    - what does wresting mean
    - what is wresting
    - wresting meaning
    - what are the odds to wrest a charge
  source: zap.c zappable

- title: Meaning of Polypiling
  aliases:
    - Polypiling
    - polypile
  games: core
  lead:
    vanilla: Polypiling is zapping polymorph at items on the floor to turn them into others of the same class. Some are destroyed, and may form a hostile golem.
    slashem: Polypiling is zapping polymorph at items on the floor to turn them into others of the same class. In SLASH'EM they change back after a time. Some are destroyed, and may form a hostile golem.
  asks:
    - what does polypiling mean
    - what is polypiling
    - polypiling meaning
    - why do people zap polymorph at piles
  source: zap.c poly_obj; zap.c bhito; zap.c create_polymon

- title: Meaning of Polyself
  aliases:
    - Polyself
    - polyselfing
  games: core
  lead: Polyself is polymorphing your own character into a monster. You return to your own form when the time or that form's HP run out. With unchanging, losing those HP kills you instead.
  asks:
    - what does polyself mean
    - what is polyself
    - polyself meaning
    - what is self polymorph
  source: polyself.c polyself; polyself.c rehumanize

- title: Meaning of Footrice
  aliases:
    - Footrice
    - trice
    - rubber chicken
  games: core
  lead: A footrice is a cockatrice or a chickatrice, whose touch turns flesh to stone. A "rubber chicken" is its corpse, wielded with gloves as a weapon.
  facts:
    - slashem: Basilisks and asphynxes petrify by touch too.
  asks:
    - what does footrice mean
    - what is footrice
    - footrice meaning
    - what is a rubber chicken
  source: mondata.h touch_petrifies

- title: Meaning of Foocubus
  aliases:
    - Foocubus
    - foocubi
  games: core
  lead: 'A foocubus is a succubus or an incubus: a demon that seduces you, for a good or bad effect. "Foo" is a placeholder, as in footrice and werefoo.'
  asks:
    - what does foocubus mean
    - what is foocubus
    - foocubus meaning
    - what does foo mean
  source: mhitu.c doseduce

- title: Meaning of Artiwish
  aliases:
    - Artiwish
    - artifact wish
  games: core
  lead: An artiwish is a wish for an artifact. It can fail once two or more other artifacts exist in the game, and more often with each one.
  asks:
    - what does artiwish mean
    - what is artiwish
    - artiwish meaning
    - what do people mean by artiwishing
  source: objnam.c readobjnam

- title: Meaning of Farming
  aliases:
    - Farming
    - pudding farming
  games: core
  lead:
    slashem: Farming is making monsters over and over for their drops, corpses or score. Pudding farming splits black puddings with a weak iron weapon, but in SLASH'EM they drop no items.
    3.4.3: Farming is making monsters over and over for their drops, corpses or score. Pudding farming splits black puddings with a weak iron weapon.
    3.6.7 5.0.0: "Farming is making monsters over and over for their drops, corpses or score. Pudding farming, by splitting puddings with iron, no longer pays: they leave globs, and split ones drop no items."
  asks:
    - what does farming mean
    - what is farming
    - farming meaning
    - what is pudding farming
  source: uhitm.c hmon_hitmon; mon.c xkilled

- title: Meaning of Protection racket
  aliases:
    - Protection racket
    - racket
  games: core
  lead:
    3.4.3 3.6.7 slashem: The protection racket is reaching Minetown's priest at a very low level with plenty of gold. Protection costs 400 gold for each experience level, so it is cheapest then.
    5.0.0: "The protection racket is reaching Minetown's priest at a very low level with plenty of gold, to buy protection while it is cheap: the price follows the highest level you have reached. Give the larger of the two sums suggested."
  asks:
    - what does protection racket mean
    - what is protection racket
    - protection racket meaning
    - why stay level 1 until minetown
  source: priest.c priest_talk

- title: Meaning of Stash
  aliases:
    - Stash
    - stashing
  games: core
  lead: A stash is a place where you leave spare items, best in a chest or box. Levels are saved as you left them, but monsters pick up loose items, and a gelatinous cube can eat a wooden box.
  asks:
    - what does stash mean
    - what is stash
    - stash meaning
    - do items stay on a level when i leave
  source: do.c goto_level; mon.c mpickstuff; mon.c meatobj

- title: Meaning of DL
  aliases:
    - DL
    - Dlvl
    - dungeon level
  games: core
  lead: "DL or Dlvl is your dungeon level: how deep you are, counting from 1 at the top. It is not your experience level, XL."
  asks:
    - what does dl mean
    - what is dl
    - what does dl stand for
    - what is dlvl on the status line
  source: dungeon.c depth; botl.c describe_level

- title: Meaning of XL
  aliases:
    - XL
    - Xp
    - Exp
    - experience level
  games: core
  lead: XL is your experience level, from 1 to 30, shown as Xp or Exp on the status line. In Xp:5/200 the first number is the level and the second your experience points.
  asks:
    - what does xl mean
    - what is xl
    - what does xl stand for
    - what is xp on the status line
  source: exper.c newexplevel; exper.c newuexp

- title: Meaning of Pw
  aliases:
    - Pw
    - power
    - mana
    - energy
  games: core
  lead: Pw is your magical energy, shown as current(maximum). A spell costs 5 Pw for each of its levels, and Pw comes back with time.
  asks:
    - what does pw mean
    - what is pw
    - what does pw stand for
    - what is pw on the status line
  source: spell.c spelleffects

- title: Meaning of HP
  aliases:
    - HP
    - hit points
  games: core
  lead: HP is your hit points, shown as current(maximum). You die at 0. They come back with time.
  asks:
    - what does hp mean
    - what is hp
    - what does hp stand for
    - what are the two hp numbers
  source: hack.c losehp

- title: Meaning of HD
  aliases:
    - HD
    - hit dice
  games: core
  lead: HD replaces your experience level on the status line while you are polymorphed. It is the level of your monster form.
  asks:
    - what does hd mean
    - what is hd
    - what does hd stand for
    - why does my status line say hd
  source: botl.c bot2|do_statusline2|bot2str

- title: Meaning of Strength 18/xx
  aliases:
    - Strength 18/xx
    - 18/**
    - 18/50
  games: core
  lead:
    vanilla: "Strength has extra steps between 18 and 19, written 18/01 up to 18/**, which is 18/100. Higher is stronger: 18/** gives +3 to hit and +6 damage."
    slashem: "Strength has extra steps between 18 and 19, written 18/01 up to 18/**, which is 18/100. Higher is stronger: 18/** gives +2 to hit and +4 damage."
  asks:
    - what does 18/** mean
    - what is 18/**
    - 18/** meaning
    - why does my strength have a slash
  source: weapon.c abon; weapon.c dbon

- title: Meaning of Satiated
  aliases:
    - Satiated
  games: core
  lead: "Satiated means that you have over 1,000 nutrition. Stop eating: a meal begun while Satiated that takes you to 2,000 usually chokes you to death."
  asks:
    - what does satiated mean
    - what is satiated
    - satiated meaning
    - is being satiated bad
  source: eat.c newuhs; eat.c lesshungry; eat.c choke

- title: Meaning of Hungry
  aliases:
    - Hungry
  games: core
  lead: Hungry means that your nutrition is down to 150 or less; you use about 1 a turn. It does no harm yet, but Weak comes at 50, and Fainting at 0.
  asks:
    - what does hungry mean
    - what is hungry
    - hungry meaning
    - how long from hungry to weak
  source: eat.c newuhs; eat.c gethungry

- title: Meaning of Weak
  aliases:
    - Weak
  games: core
  lead: Weak means that your nutrition is down to 50 or less, and you will start fainting in about that many turns. You lose 1 Strength until you eat. Eat now, or pray if it is safe.
  asks:
    - what does weak mean
    - what is weak
    - weak meaning
    - status line says weak
  source: eat.c newuhs; pray.c in_trouble

- title: Meaning of Fainting
  aliases:
    - Fainting
    - Fainted
  games: core
  lead: Fainting means that your nutrition is at 0 or less. You pass out at random, helpless, and will starve to death. Eat at once, or pray if it is safe.
  asks:
    - what does fainting mean
    - what is fainting
    - fainting meaning
    - status line says fainting
  source: eat.c newuhs; pray.c in_trouble

- title: Meaning of Burdened
  aliases:
    - Burdened
    - encumbrance
  games: core
  lead: Burdened means that you carry more than your capacity, and move at three quarters of your speed. You also fall when you go down stairs. Stressed, Strained, Overtaxed and Overloaded are worse.
  asks:
    - what does burdened mean
    - what is burdened
    - burdened meaning
    - is being burdened bad
  source: hack.c calc_capacity; allmain.c moveloop

- title: Meaning of Stressed
  aliases:
    - Stressed
  games: core
  lead: Stressed means that you carry at least 1.5 times your capacity. You move at half speed, get hungry faster, and fall when you go down stairs. Drop things.
  asks:
    - what does stressed mean
    - what is stressed
    - stressed meaning
    - status line says stressed
  source: hack.c calc_capacity; allmain.c moveloop; eat.c gethungry; do.c goto_level

- title: Meaning of Strained
  aliases:
    - Strained
    - Overtaxed
    - Overloaded
  games: core
  lead: Strained is twice your carrying capacity, for a quarter of your speed. Overtaxed is 2.5 times, for an eighth. Overloaded is 3 times, and you cannot move. Drop things.
  asks:
    - what does strained mean
    - what is strained
    - strained meaning
    - what does overtaxed mean
    - what does overloaded mean
  source: hack.c calc_capacity; allmain.c moveloop

- title: Meaning of Conf
  aliases:
    - Conf
  games: core
  lead: "Conf on the status line means confused: some steps go in a random direction, spells fail, and scrolls have other effects. It wears off with time."
  asks:
    - what does conf mean
    - what is conf
    - conf meaning
    - status line says conf
  source: hack.c domove; potion.c make_confused

- title: Meaning of Stun
  aliases:
    - Stun
  games: core
  lead: "Stun on the status line means stunned: every step goes in a random direction. It wears off, so stand still (s), above all near water, lava or peaceful monsters."
  asks:
    - what does stun mean
    - what is stun
    - stun meaning
    - status line says stun
  source: potion.c make_stunned; hack.c domove

- title: Meaning of Hallu
  aliases:
    - Hallu
  games: core
  lead: "Hallu on the status line means hallucinating: monsters and items show as random ones, and you attack peaceful monsters without being asked. It wears off with time."
  asks:
    - what does hallu mean
    - what is hallu
    - hallu meaning
    - status line says hallu
  source: potion.c make_hallucinated; uhitm.c attack_checks

- title: Meaning of Wand charges (0:7)
  aliases:
    - Wand charges (0:7)
    - (0:7)
    - (1:3)
    - (x:y)
  games: core
  lead: In (0:7) after a wand or tool, the first number is how often it has been recharged, and the second is the charges left. A wand at -1 has been canceled.
  asks:
    - what does (0:7) mean
    - what is (0:7)
    - (0:7) meaning
    - what are the numbers in parentheses after my wand
    - what does 0:5 mean on a wand
  source: objnam.c doname|doname_base; read.c recharge

- title: Meaning of Enchantment (+1)
  aliases:
    - Enchantment (+1)
    - "+0"
    - "+2"
    - plus
  games: core
  lead: The +1 or -2 before an item is its enchantment. On a weapon it is added to hit and damage. On armor, each plus lowers your AC by 1 more, which is good.
  asks:
    - what does +1 mean
    - what is +1
    - +1 meaning
    - what does the plus number on my weapon mean
    - what does +0 mean on armor
    - what does enchantment mean
  source: weapon.c hitval; weapon.c dmgval; do_wear.c find_ac

- title: Meaning of Dice notation
  aliases:
    - Dice notation
    - d6
    - 2d4
    - 1d8
  games: core
  lead: 2d6 means the total of two six-sided dice, from 2 to 12. d8 or 1d8 is one roll from 1 to 8.
  asks:
    - what does dice notation mean
    - what is dice notation
    - dice notation meaning
    - what does 2d6 mean
    - how do i read damage like 1d8
  source: rnd.c d

- title: Meaning of rnz
  aliases:
    - rnz
    - rn2
    - rnd
    - rne
    - rnl
  games: core
  lead: These are the game's random rolls. rn2(x) is 0 to x-1, rnd(x) is 1 to x, rnl(x) is rn2 pushed lower by good Luck, and rnz(x) is usually near x but can be many times more or less.
  asks:
    - what does rnz mean
    - what is rnz
    - rnz meaning
    - what does rn2 mean
  source: rnd.c rn2; rnd.c rnz; rnd.c rnl

- title: Meaning of RNG
  aliases:
    - RNG
    - RNG god
  games: core
  lead: RNG is the random number generator, which decides every chance in the game. Players speak of it as a fickle god.
  asks:
    - what does rng mean
    - what is rng
    - what does rng stand for
    - why does everyone blame the rng
  source: rnd.c rn2

- title: Meaning of Fooproof
  aliases:
    - Fooproof
    - erodeproof
    - rustproof
    - fixed
  games: core
  lead: "Fooproof means rustproof, fireproof, corrodeproof or fixed: the item cannot erode. They are all one property, named for the item's material."
  asks:
    - what does fooproof mean
    - what is fooproof
    - fooproof meaning
    - what does fixed mean on an item
  source: objnam.c add_erosion_words

- title: Meaning of Erosion
  aliases:
    - Erosion
    - rusty
    - corroded
    - burnt
    - rotted
  games: core
  lead: "Erosion is rust, corrosion, burning or rot, in three steps: plain, very and thoroughly. Each step takes 1 off a weapon's damage or off the base protection of armor."
  asks:
    - what does erosion mean
    - what is erosion
    - erosion meaning
    - what does thoroughly rusty mean
  source: objnam.c add_erosion_words; weapon.c dmgval; hack.h|do_wear.c ARM_BONUS

- title: Meaning of Coaligned
  aliases:
    - Coaligned
    - co-aligned
    - cross-aligned
  games: core
  lead: Coaligned means of your own alignment (lawful, neutral or chaotic), as said of an altar, priest or unicorn. Cross-aligned means of another.
  asks:
    - what does coaligned mean
    - what is coaligned
    - coaligned meaning
    - what is cross aligned
  source: priest.c p_coaligned

- title: Meaning of Sac
  aliases:
    - Sac
    - saccing
    - sacfest
    - altar camping
  games: core
  lead: "To sac is to sacrifice a fresh corpse with #offer at an altar. A sacfest, or altar camping, is staying there to offer many, for Luck and an artifact gift."
  asks:
    - what does sac mean
    - what is sac
    - sac meaning
    - what is altar camping
  source: pray.c dosacrifice

- title: Meaning of Price ID
  aliases:
    - Price ID
    - price identification
    - price-ID
  games: core
  lead: Price ID is narrowing down an unknown item by its price in a shop, as each kind has a fixed base price.
  asks:
    - what does price id mean
    - what is price id
    - price id meaning
    - what do people mean by price identifying
  source: shk.c get_cost; shk.c set_cost

- title: Meaning of Engrave ID
  aliases:
    - Engrave ID
    - engrave test
    - engrave-ID
  games: core
  lead: Engrave ID is writing on the floor (E) with an unknown wand, to tell its kind from the message. It uses a charge.
  asks:
    - what does engrave id mean
    - what is engrave id
    - engrave id meaning
    - what do people mean by engrave testing
  source: engrave.c doengrave

- title: Meaning of E-word
  aliases:
    - E-word
    - E
    - dust Elbereth
  games: core
  lead:
    3.4.3 slashem: The E-word is Elbereth. Written on the floor where you stand, it scares most monsters out of attacking you in melee. Humans and elves (@), minotaurs and the Riders are among those that ignore it.
    3.6.7 5.0.0: The E-word is Elbereth. Written on the floor where you stand, it scares most monsters out of attacking you in melee, but not humans and elves (@), minotaurs or the Riders. It does nothing in Gehennom or on the Planes.
  asks:
    - what does e-word mean
    - what is e-word
    - e-word meaning
    - what do people mean by engraving e
  source: monmove.c onscary

- title: Meaning of Levelport
  aliases:
    - Levelport
    - levelporting
    - branchport
  games: core
  lead: "Levelport is level teleport: a jump to another dungeon level, from a trap or a cursed or confused scroll of teleportation. A branchport is a jump to another branch, by invoking an artifact."
  asks:
    - what does levelport mean
    - what is levelport
    - levelport meaning
    - what is branchporting
  source: teleport.c level_tele; artifact.c arti_invoke

- title: Meaning of Teleportitis
  aliases:
    - Teleportitis
  games: core
  lead: Teleportitis is teleporting at random, about once in 85 turns. It comes from a ring of teleportation, or from eating a leprechaun, nymph or tengu.
  asks:
    - what does teleportitis mean
    - what is teleportitis
    - teleportitis meaning
    - why do i keep teleporting randomly
  source: allmain.c moveloop|moveloop_core; teleport.c tele

- title: Meaning of TC
  aliases:
    - TC
  games: core
  lead: "TC is teleport control: when you teleport, you choose where you land. It does not make you teleport."
  asks:
    - what does tc mean
    - what is tc
    - what does tc stand for
    - what does having tc let me do
  source: teleport.c tele|scrolltele

- title: Meaning of ESP
  aliases:
    - ESP
  games: core
  lead: "ESP is telepathy: while blind, you see every monster on the level that has a mind. From a worn item, it also works nearby when you can see."
  asks:
    - what does esp mean
    - what is esp
    - what does esp stand for
    - is esp the same as telepathy
  source: display.h tp_sensemon|_tp_sensemon

- title: Meaning of Infravision
  aliases:
    - Infravision
  games: core
  lead: Infravision shows warm-blooded monsters in your line of sight even in the dark. Elves, dwarves, gnomes and orcs have it.
  asks:
    - what does infravision mean
    - what is infravision
    - infravision meaning
    - why can i see monsters in the dark
  source: display.h see_with_infrared|_see_with_infrared

- title: Meaning of Instadeath
  aliases:
    - Instadeath
    - instakill
    - delayed instadeath
  games: core
  lead: An instadeath kills you whatever your HP, as touching a cockatrice corpse or a death ray does. A delayed one, such as stoning or sliming, leaves a few turns for a cure.
  asks:
    - what does instadeath mean
    - what is instadeath
    - instadeath meaning
    - what is a delayed instadeath
  source: trap.c instapetrify; timeout.c nh_timeout

- title: Meaning of Covetous
  aliases:
    - Covetous
    - warping monsters
  games: core
  lead: A covetous monster wants the Amulet, an invocation item or your quest artifact. It warps next to you, and off to the stairs to heal. The Wizard, Vlad, master and arch-liches and most nemeses and demon lords are covetous.
  asks:
    - what does covetous mean
    - what is covetous
    - covetous meaning
    - why does this monster keep warping to the stairs
  source: wizard.c tactics; mondata.h is_covetous

- title: Meaning of Rodney
  aliases:
    - Rodney
    - WoY
  games: core
  lead: "Rodney is the Wizard of Yendor: Yendor spelled backward. He guards the Book of the Dead, and keeps coming back after you kill him."
  asks:
    - what does rodney mean
    - what is rodney
    - rodney meaning
    - who is rodney
  source: wizard.c resurrect

- title: Meaning of Riders
  aliases:
    - Riders
    - the Riders
  games: core
  lead: The Riders are Death, Famine and Pestilence, on the Astral Plane. They rise again soon after being killed, and eating their corpses is fatal.
  asks:
    - what does the riders mean
    - what is the riders
    - the riders meaning
    - who are the three riders
  source: mondata.h is_rider; eat.c cprefx

- title: Meaning of Shk
  aliases:
    - Shk
  games: core
  lead: Shk is short for shopkeeper.
  asks:
    - what does shk mean
    - what is shk
    - shk meaning
    - who is the shk
  source: shknam.c shkinit

- title: Meaning of Peaceful
  aliases:
    - Peaceful
    - peacefuls
  games: core
  lead: A peaceful monster does not attack you unless you anger it. The game asks "Really attack?" first; doing so usually costs alignment. A tame monster is a pet.
  asks:
    - what does peaceful mean
    - what is peaceful
    - peaceful meaning
    - peaceful vs tame
  source: makemon.c peace_minded; uhitm.c attack_checks; mon.c setmangry

- title: Meaning of Reverse genocide
  aliases:
    - Reverse genocide
    - reverse geno
  games: core
  lead: Reverse genocide is reading a cursed scroll of genocide, which creates 4 to 6 of the monster that you name instead of wiping it out.
  asks:
    - what does reverse genocide mean
    - what is reverse genocide
    - reverse genocide meaning
    - what do people mean by reverse genociding
  source: read.c do_genocide

- title: Meaning of Extinction
  aliases:
    - Extinction
    - extinctionist
    - extinct
  games: core
  lead: A species goes extinct once 120 have been created (9 for Nazgul, 3 for erinyes), and no longer appears at random. An extinctionist tries for that with every species.
  asks:
    - what does extinction mean
    - what is extinction
    - extinction meaning
    - what is an extinctionist
  source: makemon.c propagate; makemon.c mbirth_limit

- title: Meaning of Death drop
  aliases:
    - Death drop
    - deathdrop
  games: core
  lead:
    vanilla: A death drop is a random item made when you kill a monster, apart from what it carried. The chance is about 1 in 6.
    slashem: A death drop is a random item made when you kill a monster that has hands, apart from what it carried. The chance is about 1 in 6.
  asks:
    - what does death drop mean
    - what is death drop
    - death drop meaning
    - why did a monster drop an item it wasnt carrying
  source: mon.c xkilled

- title: Meaning of Multishot
  aliases:
    - Multishot
    - volley
  games: core
  lead: Multishot is throwing or firing several missiles in one action. Skill in the weapon raises the most that can fly, as do some roles and races.
  asks:
    - what does multishot mean
    - what is multishot
    - multishot meaning
    - why did i throw two daggers at once
  source: dothrow.c throw_obj

- title: Meaning of Zorkmid
  aliases:
    - Zorkmid
    - zm
    - Au
  games: core
  lead: A zorkmid (zm) is a gold piece, the game's money. The status line shows yours after $.
  asks:
    - what does zorkmid mean
    - what is zorkmid
    - zorkmid meaning
    - what is zm
  source: invent.c currency

- title: Meaning of BoH
  aliases:
    - BoH
  games: core
  lead: BoH is a bag of holding, which makes what is inside weigh less. A wand of cancellation, a bag of tricks or another bag of holding put inside can blow it up.
  asks:
    - what does boh mean
    - what is boh
    - what does boh stand for
    - what item is a boh
  source: mkobj.c weight; pickup.c mbag_explodes

- title: Meaning of AoLS
  aliases:
    - AoLS
    - '"oLS'
    - LS
  games: core
  lead: 'AoLS or "oLS is an amulet of life saving. Players write an item as its map symbol, o for "of", and initials: /oW is a wand of wishing, =oSD a ring of slow digestion, ?oEA a scroll of enchant armor.'
  asks:
    - what does aols mean
    - what is aols
    - what does aols stand for
    - what is /oW
    - how do i read item abbreviations like ?oEA
  source: end.c done; drawing.c def_oc_syms

- title: Meaning of GoP
  aliases:
    - GoP
    - GoD
  games: core
  lead:
    vanilla: GoP is gauntlets of power, which set your Strength to 25. GoD is gauntlets of dexterity.
    slashem: GoP is gauntlets of power, which raise your Strength to 18/** plus their enchantment. GoD is gauntlets of dexterity.
  asks:
    - what does gop mean
    - what is gop
    - what does gop stand for
    - what item is gop
  source: attrib.c acurr

- title: Meaning of CoMR
  aliases:
    - CoMR
  games: core
  lead: CoMR is a cloak of magic resistance.
  asks:
    - what does comr mean
    - what is comr
    - what does comr stand for
    - what item is comr
  source: do_wear.c Cloak_on

- title: Meaning of Unihorn
  aliases:
    - Unihorn
  games: core
  lead: A unihorn is a unicorn horn, which you apply to cure sickness, blindness, confusion, stunning and hallucination. A cursed one causes them.
  asks:
    - what does unihorn mean
    - what is unihorn
    - unihorn meaning
    - what item is a unihorn
  source: apply.c use_unicorn_horn

- title: Meaning of Wizard mode
  aliases:
    - Wizard mode
    - wizmode
    - debug mode
  games: core
  lead: Wizard mode is the game's debug mode, with free wishes and no forced death. It has nothing to do with the Wizard role, and its games are not scored.
  asks:
    - what does wizard mode mean
    - what is wizard mode
    - wizard mode meaning
    - is wizard mode the same as playing a wizard
  source: end.c done; topten.c topten

- title: Meaning of Explore mode
  aliases:
    - Explore mode
    - discovery mode
  games: core
  lead: Explore mode is a practice mode in which you can refuse to die. A game begun in it starts with a wand of wishing, and it is not scored.
  asks:
    - what does explore mode mean
    - what is explore mode
    - explore mode meaning
    - is there a mode where i cant die
  source: end.c done; topten.c topten; u_init.c u_init|u_init_inventory_attrs

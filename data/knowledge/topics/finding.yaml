- title: Finding a magic marker
  games: core
  lead:
    3.4.3 3.6.7: No magic marker is guaranteed. It is a rare random tool, on the floor or in a hardware or general store, and a common wish.
    5.0.0: Orcus Town has a magic marker or a magic lamp, at even odds. Otherwise it is a rare random tool, on the floor or in a hardware or general store, and a common wish.
    slashem: No magic marker is guaranteed. It is a rare random tool, on the floor or in a hardware or general store. Grund's Stronghold has a cursed one 1 time in 5.
  facts:
    - 3.4.3 3.6.7: An Archeologist, Monk, Priest, Tourist or Wizard may start with one.
      5.0.0: A Wizard always starts with one, and an Archeologist, Monk, Priest or Tourist may.
      slashem: An Archeologist, Flame Mage, Healer, Ice Mage, Monk, Necromancer, Priest, Tourist or Wizard may start with one.
  asks:
    - where can i find a magic marker
    - how do i get a magic marker
    - where do i get a magic marker
    - is there a guaranteed magic marker
    - who starts with a magic marker
  source:
    3.4.3 3.6.7: mkobj.c mkobj; shknam.c mkshobj_at; u_init.c u_init
    5.0.0: mkobj.c mkobj; shknam.c mkshobj_at; u_init.c u_init_role; orcus.lua
    slashem: mkobj.c mkobj; shknam.c mkshobj_at; u_init.c u_init; grund.des

- title: Finding a unicorn horn
  games: core
  lead: "Kill a unicorn: it leaves its horn along with its corpse. Horns are never random items. Do not kill a unicorn of your own alignment (white is lawful, gray neutral, black chaotic), which costs 5 Luck."
  facts:
    - A unicorn that was revived may leave no horn.
  asks:
    - where can i find a unicorn horn
    - how do i get a unicorn horn
    - where do i get a unicorn horn
    - is there a guaranteed unicorn horn
    - what drops a unicorn horn
    - what is the best place to get a unicorn horn
  source: mon.c make_corpse; mon.c xkilled

- title: Finding speed boots
  games: core
  lead:
    vanilla: No speed boots are guaranteed. They are rare random armor, on the floor or in an armor shop or general store, and a common wish.
    slashem: The Spider Caves hold a pair of speed boots. Otherwise they are rare random armor, on the floor or in an armor shop or general store, and a common wish.
  facts:
    - Their base price is {item:speed boots.price}.
  asks:
    - where can i find speed boots
    - how do i get speed boots
    - where do i get speed boots
    - is there a guaranteed speed boots
  source:
    vanilla: mkobj.c mkobj; shknam.c mkshobj_at
    slashem: mkobj.c mkobj; shknam.c mkshobj_at; spiders.des

- title: Finding gauntlets of power
  games: core
  lead:
    vanilla: No gauntlets of power are guaranteed. They are rare random armor, on the floor or in an armor shop or general store, and a common wish.
    slashem: Grund's Stronghold can hold a cursed pair of gauntlets of power. Otherwise they are rare random armor, on the floor or in an armor shop or general store, and a common wish.
  asks:
    - where can i find gauntlets of power
    - how do i get gauntlets of power
    - where do i get gauntlets of power
    - is there a guaranteed gauntlets of power
  source:
    vanilla: mkobj.c mkobj; shknam.c mkshobj_at
    slashem: mkobj.c mkobj; shknam.c mkshobj_at; grund.des

- title: Finding a lizard corpse
  games: core
  lead: "Kill a lizard, a green : of difficulty {monster:lizard.difficulty}: it always leaves a corpse, which never rots. Newts, geckos and iguanas will not do. Lizards are random monsters, so none is guaranteed."
  asks:
    - where can i find a lizard corpse
    - how do i get a lizard corpse
    - where do i get a lizard corpse
    - is there a guaranteed lizard corpse
    - where can i find a dead lizard
    - where do lizard corpses come from
  source: mon.c corpse_chance; mkobj.c start_corpse_timeout; makemon.c rndmonst

- title: Finding a bag of holding
  games: core
  lead: Sokoban's prize is a bag of holding in half of all games. Otherwise it is a rare random tool, on the floor or in a hardware or general store, where its base price is {item:bag of holding.price}.
  asks:
    - where can i find a bag of holding
    - is there a guaranteed bag of holding
    - where do i get a bag of holding
    - can i buy a bag of holding
  source: mkobj.c mkobj; shknam.c mkshobj_at; sokoban.des|soko1-1.lua

- title: Finding a magic lamp
  games: core
  lead:
    3.4.3 3.6.7: A magic lamp is a rare random tool. Minetown's lighting shop is the likeliest place, but none is guaranteed.
    5.0.0: A magic lamp is a rare random tool, and Minetown's lighting shop may stock one. Orcus Town has a magic lamp or a magic marker, at even odds.
    slashem: The Sunless Sea holds a magic lamp. Otherwise it is a rare random tool.
  asks:
    - where can i find a magic lamp
    - how do i get a magic lamp
    - where do i get a magic lamp
    - is there a guaranteed magic lamp
  source:
    3.4.3 3.6.7: mkobj.c mkobj; shknam.c mkshobj_at; mines.des
    5.0.0: mkobj.c mkobj; shknam.c mkshobj_at; orcus.lua; minetn-2.lua
    slashem: mkobj.c mkobj; sea.des

- title: Finding a magic whistle
  games: core
  lead: A magic whistle is a random tool, on the floor or in a hardware or general store. It looks like a tin whistle, so blow each whistle that you find.
  asks:
    - where can i find a magic whistle
    - how do i get a magic whistle
    - where do i get a magic whistle
    - is there a guaranteed magic whistle
  source: mkobj.c mkobj; shknam.c mkshobj_at; apply.c use_magic_whistle

- title: Finding a pick-axe
  games: core
  lead: Dwarves often carry a pick-axe or a mattock, so look in the Gnomish Mines. An Archeologist starts with one, and hardware and general stores may sell one.
  asks:
    - where can i find a pick-axe
    - how do i get a pick-axe
    - where do i get a pick-axe
    - is there a guaranteed pick-axe
    - where do i find something to dig with
  source: makemon.c m_initweap; u_init.c u_init|u_init_role; shknam.c mkshobj_at

- title: Finding a key
  games: core
  lead: Keys, lock picks and credit cards are common random tools, and Minetown often has a hardware store. A Rogue starts with a lock pick, and a Tourist with a credit card.
  asks:
    - where can i find a skeleton key
    - how do i get a skeleton key
    - where do i get a skeleton key
    - is there a guaranteed skeleton key
    - where can i find a key
    - where do i get a lock pick
  source: mkobj.c mkobj; shknam.c mkshobj_at; u_init.c u_init|u_init_role; mines.des|minetn-2.lua

- title: Finding a blindfold
  games: core
  lead: Blindfolds and towels, which work alike, are fairly common random tools, on the floor or in a hardware or general store. A blindfold also lies in Vlad's Tower.
  asks:
    - where can i find a blindfold
    - how do i get a blindfold
    - where do i get a blindfold
    - is there a guaranteed blindfold
    - where can i find a towel
  source: mkobj.c mkobj; shknam.c mkshobj_at; tower.des|tower3.lua

- title: Finding life saving
  games: core
  lead: A chest on the middle level of Vlad's Tower holds an amulet of life saving. Otherwise it is a random amulet, on the floor or in a jeweler's or general store.
  asks:
    - where can i find an amulet of life saving
    - how do i get an amulet of life saving
    - where do i get an amulet of life saving
    - is there a guaranteed amulet of life saving
  source: mkobj.c mkobj; shknam.c mkshobj_at; tower.des|tower2.lua

- title: Finding a crystal ball
  games: core
  lead: No role starts with a crystal ball. It is a rare random tool. The Quest artifacts of the Archeologist and the Valkyrie are crystal balls.
  asks:
    - who starts with a crystal ball
    - which role begins with a crystal ball
    - does a wizard start with a crystal ball
    - can i start the game with a crystal ball
  source: u_init.c u_init|u_init_role; mkobj.c mkobj; Arch.des|Arc-goal.lua; Valkyrie.des|Val-goal.lua

- title: Finding food
  games: core
  lead: Most food is the fresh corpses of what you kill. About 1 random item in 5 is food, each Sokoban level has some, and Minetown often has a food shop. When you are Weak, a safe prayer feeds you.
  asks:
    - where do i find food
    - how do i get more food
    - where can i buy food
    - i keep running out of food
    - where can i find food rations
    - what can i eat early on
    - how do i stop being hungry
  source: mkobj.c mkobj; sokoban.des|soko4-1.lua; mines.des|minetn-2.lua; pray.c fix_worst_trouble

- title: Getting and using gold
  games: core
  lead: Gold lies on floors and in vaults, and shops pay it for items that you drop. It buys goods, protection from a temple priest and hints from the Oracle, and adds to your score.
  asks:
    - how do i get money
    - how do i get more gold
    - what is gold for
    - is gold useful
    - what should i spend gold on
    - how do i make money
    - what can i do with money
  source: mklev.c makelevel; shk.c sellobj; priest.c priest_talk; rumors.c doconsult; end.c done

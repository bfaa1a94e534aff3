- title: Depth of the dungeon
  aliases:
    - dungeon depth
    - number of levels
  games: core
  lead:
    vanilla: The main dungeon is 25 to 29 levels deep and ends at the Castle. Gehennom adds 20 to 24 more, so the bottom, Moloch's Sanctum, is on level 45 to 53.
    slashem: The main dungeon is 42 to 46 levels deep and ends at the Castle. Gehennom adds 17 more, so the bottom, Moloch's Sanctum, is on level 59 to 63.
  facts:
    - The four Elemental Planes and the Astral Plane come after the climb back out.
  asks:
    - how deep is the dungeon
    - how many levels are there in the game
    - what is the bottom level
    - how far down does it go
    - how many floors does nethack have
    - whats the deepest dlvl
  source: dungeon.def|dungeon.lua; dungeon.c init_dungeons

- title: Winning the game
  aliases:
    - how to win
    - goal of the game
  games: core
  lead: "Fetch the Amulet of Yendor from the Sanctum at the bottom of Gehennom, carry it up and out of level 1, cross the four Elemental Planes, and #offer it on your own god's altar on the Astral Plane."
  facts:
    - To open the Sanctum you need the Bell of Opening (Quest), the Candelabrum (Vlad), seven candles and the Book of the Dead (Wizard of Yendor).
    - slashem: Reaching Vlad also takes two of the three keys from the alignment quests.
  asks:
    - how do i win
    - how do you beat nethack
    - what is the goal of the game
    - how do i ascend
    - what am i supposed to do in this game
    - what are the steps to finish the game
    - whats the objective
  source: dungeon.def|dungeon.lua; pray.c dosacrifice; spell.c deadbook; do.c goto_level

- title: Order of the branches
  aliases:
    - dungeon overview
    - dungeon map
    - branches
  games: core
  lead:
    vanilla: "Going down: Mines stairs (level 2 to 4), Oracle (5 to 9), Sokoban stairs (6 to 10), Quest portal (11 to 16), Medusa (21 to 28), Castle (25 to 29), then the Valley and Gehennom."
    slashem: "Going down: Mines stairs (level 2 to 4), Oracle (7 to 9), Sokoban stairs (8 to 10), four quest portals (15 to 19), Black Market (22 or 23), Medusa (38 to 45), Castle (42 to 46), then Gehennom."
  facts:
    - slashem: "Side branches: Grund's Stronghold (12 or 13), Wyrm Caves (20 or 21), Lost Tomb (21 to 24), Spider Caves (26 to 29), Sunless Sea (28 to 31), Temple of Moloch and Giant Caverns (32 to 35)."
  asks:
    - what branches are there
    - what order do the special levels come in
    - give me an overview of the dungeon layout
    - list all the dungeon branches
    - what special levels are at which depth
    - how is the dungeon structured
  source: dungeon.def|dungeon.lua

- title: Finding the Gnomish Mines
  aliases:
    - Gnomish Mines
    - Mines
    - Mines entrance
  games: core
  lead: The Gnomish Mines begin at a second down staircase on dungeon level 2, 3 or 4. They are 8 or 9 levels of open caves, full of gnomes and dwarves.
  facts:
    - "The Mines are a dead end: you come back up the way you went in."
    - 5.0.0: Branch stairs are drawn in yellow once you know where they lead.
  asks:
    - where are the gnomish mines
    - what level is the mines entrance
    - why are there two down staircases
    - cant find the mines
    - how do i know if im in the mines
    - how many levels do the mines have
    - which dlvl does the mines branch off
    - how do i get back out of the mines
  source: dungeon.def|dungeon.lua; mines.des|minefill.lua

- title: Finding Minetown
  aliases:
    - Minetown
    - Mine Town
  games: core
  lead: Minetown is the 3rd or 4th level of the Gnomish Mines, which is dungeon level 5 to 8.
  facts:
    - It has seven possible layouts.
  asks:
    - how far down is the town
    - where is minetown
    - what level is minetown on
    - how deep is mine town
    - how far into the mines is the town
    - minetown dlvl
    - how do i get to minetown
  source: dungeon.def|dungeon.lua

- title: What Minetown holds
  aliases:
    - Minetown temple
    - Minetown altar
    - Izchak's shop
  games: core
  lead:
    3.4.3 slashem: Minetown always has a temple with a priest and an altar of random alignment, a lighting shop that sells candles, fountains and the Watch. Most layouts add a general store, a tool shop and a food shop.
    3.6.7 5.0.0: "Minetown has a temple with a priest and an altar of random alignment, a lighting shop, other shops, fountains and the Watch. In 1 game in 7 it is Orcish Town instead: no shops, no priest, and an unaligned altar."
  asks:
    - what is in minetown
    - is there always an altar in minetown
    - is the minetown temple guaranteed
    - what shops does minetown have
    - is the minetown altar always coaligned
    - does minetown always have a priest
    - where is izchak
  source: mines.des|minetn-2.lua; dungeon.def|dungeon.lua

- title: Orcish Town
  aliases:
    - Orctown
    - orc town
  games: 3.6.7 5.0.0
  lead: In 1 game in 7, orcs have sacked Minetown. It has no shops, priest or Watch, only an unaligned altar, corpses and a band of orcs behind iron bars. Candles lie about, for the Candelabrum.
  asks:
    - why is minetown full of orcs
    - what is orctown
    - minetown has no shops and everyone is dead
    - what are the odds of orcish town
    - minetown is walled off with iron bars
    - izchak is dead in minetown
  source: mines.des|minetn-1.lua; dungeon.def|dungeon.lua

- title: Finding Mines' End
  aliases:
    - Mines' End
    - Mines End
    - bottom of the Mines
  games: core
  lead:
    vanilla: Mines' End is the last level of the Gnomish Mines, their 8th or 9th, which is dungeon level 10 to 13.
    slashem: Mines' End is the 7th or 8th level of the Gnomish Mines, which is dungeon level 9 to 12. The Gnome King's level lies one below it.
  facts:
    - It always holds a luckstone.
  asks:
    - how deep is mines end
    - what level is the bottom of the mines
    - where is mines end
    - how far do the mines go down
    - mines end dlvl
    - how many levels past minetown is the end
  source: dungeon.def|dungeon.lua

- title: The luckstone at Mines' End
  aliases:
    - Mines luckstone
    - guaranteed luckstone
  games: core
  lead: Every layout of Mines' End has a luckstone, hidden with gems in a secret nook or room. One layout also has a loadstone and mimics posing as gray stones, so test a stone before you lift it.
  facts:
    - In the catacombs layout the luckstone and a flint stone each lie on a level teleporter.
    - In the wine cellar layout the treasure room is walled off, so bring a way to dig.
  asks:
    - any good loot at the end of the mines
    - what is worth getting at the bottom
    - is there a guaranteed luckstone
    - what is the prize at mines end
    - where is the luckstone in the mines
    - whats at the bottom of the gnomish mines
    - is the gray stone at mines end a luckstone
    - why go to mines end
    - where do i find a luckstone
  source: mines.des|minend-1.lua|minend-2.lua|minend-3.lua

- title: Finding the Oracle
  aliases:
    - Oracle level
    - Delphi
  games: core
  lead:
    vanilla: The Oracle is on dungeon level 5 to 9 of the main dungeon, in a room with four fountains, ringed by centaur statues.
    slashem: The Oracle is on dungeon level 7 to 9 of the main dungeon, in a room with four fountains, ringed by centaur statues.
  facts:
    - The stairs to Sokoban are on the next level down.
  asks:
    - where is the oracle
    - what level is the oracle on
    - what is the room with centaur statues and four fountains
    - how deep is delphi
    - oracle dlvl range
    - cant find the oracle level
  source: dungeon.def|dungeon.lua; oracle.des|oracle.lua

- title: Consulting the Oracle
  aliases:
    - consultation
    - major consultation
  games: core
  lead: "Use #chat on the Oracle. A minor consultation costs 50 gold and gives a true rumor. A major one costs 500 gold plus 50 for each experience level, and gives a longer hint."
  facts:
    - The first consultation of each kind also gives a little experience.
  asks:
    - how much does the oracle cost
    - what does the oracle do
    - is a major consultation worth it
    - how do i talk to the oracle
    - price of a minor consultation
    - should i pay the oracle
    - what is the oracle for
    - what do i get from the oracle
    - is the oracle useful
    - what is the point of the oracle
    - what does the oracle tell you
    - is the oracle worth a visit
  source: rumors.c doconsult

- title: Finding Sokoban
  aliases:
    - Sokoban
    - soko
    - Sokoban entrance
  games: core
  lead:
    vanilla: Sokoban is up a second up staircase on the level just below the Oracle, which is dungeon level 6 to 10. It has four puzzle levels, going upward.
    slashem: Sokoban is up a second up staircase on the level just below the Oracle, which is dungeon level 8 to 10. It has four puzzle levels, going upward.
  facts:
    - Its first level has two scrolls of earth.
  asks:
    - where is sokoban
    - how do i get to soko
    - what level is the sokoban entrance
    - why are there two up staircases
    - cant find sokoban
    - how many levels is sokoban
    - is sokoban above or below the oracle
  source: dungeon.def|dungeon.lua; sokoban.des|soko4-1.lua

- title: Sokoban's rules
  aliases:
    - Sokoban rules
    - Sokoban puzzle
  games: core
  lead: In Sokoban you push boulders into the pits or holes to cross them. Boulders cannot be pushed diagonally, you cannot teleport or dig through the walls, and levitating or flying will not carry you over a hole.
  facts:
    - You cannot squeeze diagonally between boulders or walls.
    - Cheating, such as breaking a boulder, costs 1 Luck each time.
  asks:
    - how does sokoban work
    - what are the rules of sokoban
    - why cant i push the boulder diagonally
    - can i levitate over the holes in sokoban
    - can i fly over soko pits
    - what do i do on the level full of boulders and pits
  source: hack.c moverock; hack.c test_move; trap.c dotrap; sokoban.des|soko4-1.lua

- title: Sokoban's Luck penalty
  aliases:
    - cheating in Sokoban
    - Sokoban guilt
  games: core
  lead:
    3.4.3 3.6.7 slashem: In Sokoban you lose 1 Luck each time you break or polymorph a boulder, read a scroll of earth, squeeze onto a boulder's square, jump, or hurtle from recoil. There is no message, and the prize is unaffected.
    5.0.0: In Sokoban you lose 1 Luck each time you break or polymorph a boulder, read a scroll of earth, or squeeze or dismount onto a boulder's square. There is no message, and the prize is unaffected.
  facts:
    - 3.6.7 5.0.0: The penalties end on a level once all its pits or holes are filled.
    - With negative Luck, prayer fails.
  asks:
    - what gives a luck penalty in sokoban
    - can i break a boulder in sokoban
    - what counts as cheating in soko
    - does reading earth in sokoban cost luck
    - is force bolt on a sokoban boulder bad
    - how much luck do i lose for smashing soko boulders
  source:
    3.4.3 slashem: hack.c moverock; zap.c fracture_rock; zap.c poly_obj; read.c seffects; apply.c jump; dothrow.c hurtle
    3.6.7 5.0.0: trap.c sokoban_guilt; trap.c maybe_finish_sokoban; hack.c moverock; zap.c fracture_rock; zap.c poly_obj

- title: Stuck in Sokoban
  aliases:
    - unsolvable Sokoban
    - Sokoban mistake
  games: core
  lead: A Sokoban level never resets. Break a jammed boulder with a pick-axe, striking or force bolt, drop your things to squeeze onto its square, or read a scroll of earth for more boulders. Each costs 1 Luck.
  facts:
    - The first level has two scrolls of earth, and most levels have spare boulders.
  asks:
    - i messed up sokoban what now
    - can i reset a sokoban level
    - pushed a boulder into a corner in soko
    - ran out of boulders in sokoban
    - i made sokoban unsolvable
    - how do i fix a botched sokoban
  source: hack.c moverock; zap.c fracture_rock; read.c seffects; sokoban.des|soko4-1.lua

- title: Sokoban's prize
  aliases:
    - Sokoban reward
    - soko prize
  games: core
  lead: The prize on Sokoban's top level is a bag of holding or an amulet of reflection, at even odds. It lies in one of three closets behind a zoo.
  facts:
    - 5.0.0: One top-level layout gives the bag 3 times in 4, and the other gives the amulet 3 times in 4.
      3.4.3 slashem: The layout of the top level decides which one it is.
    - 3.6.7 5.0.0: It lies on a burned Elbereth with a cursed scroll of scare monster, which crumbles if you pick it up.
      3.4.3 slashem: It lies on a burned Elbereth.
  asks:
    - what is the sokoban prize
    - what do you get for finishing soko
    - is the sokoban reward a bag or an amulet
    - whats at the top of sokoban
    - odds of bag of holding from sokoban
    - is sokoban worth doing
    - how do i get a bag of holding
    - where do i get an amulet of reflection
  source: sokoban.des|soko1-1.lua|soko1-2.lua

- title: The Big Room
  aliases:
    - bigroom
    - Big Room level
  games: core
  lead:
    vanilla: The Big Room is a level that is one huge room full of monsters. It appears in 40% of games, on dungeon level 10 to 12.
    slashem: The Big Room is a level that is one huge room full of monsters. It appears in 15% of games, on dungeon level 20 to 26.
  asks:
    - what level is the big room
    - is the bigroom in every game
    - this whole level is one giant room
    - chance of a big room
    - where does the big room show up
    - why is this floor one huge open area
  source: dungeon.def|dungeon.lua; bigroom.des|bigrm-1.lua

- title: The Rogue level
  aliases:
    - Rogue level
    - primitive world
  games: core
  lead:
    vanilla: "The Rogue level, on dungeon level 15 to 18, imitates the game Rogue: no color, no closed doors, and its own symbols, such as % for stairs and : for food. Things look normal again when you leave."
    slashem: SLASH'EM has no Rogue level unless it is built with one switched on.
  asks:
    - what is the rogue level
    - why did the graphics change on this level
    - why is this level black and white
    - what depth is the rogue level
    - where are the stairs on the rogue level
    - what is the older more primitive world
    - why is everything ascii on this level
  source: dungeon.def|dungeon.lua

- title: Finding the Quest portal
  aliases:
    - Quest portal
    - Quest entrance
    - Quest
  games: core
  lead:
    vanilla: "The Quest portal is on dungeon level 11 to 16, 6 or 7 below the Oracle, where you get a telepathic plea from your leader. It is a hidden trap in a room: walk over the floor, or search, until you find it."
    slashem: "The Quest portal is on dungeon level 15 to 19, where you get a telepathic plea from your leader. It is a hidden trap in a room: walk over the floor, or search, until you find it."
  asks:
    - my quest leader keeps calling me, where should i go
    - telepathic call from my leader
    - where is the quest portal
    - how do i find the quest
    - what level is the quest entrance on
    - got a telepathic message but cant find the portal
    - how do i get to my quest
    - where is the magic portal to my quest leader
  source: dungeon.def|dungeon.lua; do.c goto_level; mklev.c place_branch

- title: Quest entry terms
  aliases:
    - Quest requirements
    - Quest level requirement
  games: core
  lead:
    vanilla: To be let into the Quest you need experience level 14, an alignment record of at least 20 ("piously"), and your starting alignment.
    slashem: To be let into the Quest you need experience level 10, an alignment record of at least 20 ("piously"), and your starting alignment.
  facts:
    - Too low a level only gets you sent away; you can come back.
    - Until your leader agrees, a mysterious force blocks the stairs down.
  asks:
    - what level do i need for the quest
    - what are the quest requirements
    - why did my quest leader kick me out
    - what xl for quest
    - how much alignment do i need to do the quest
    - mysterious force prevents me from descending on the quest
    - leader says im not ready
  source: quest.c chat_with_leader; quest.c is_pure; quest.h MIN_QUEST_LEVEL; quest.h MIN_QUEST_ALIGN

- title: Being banned from the Quest
  aliases:
    - Quest expulsion
    - failing the Quest
  games: core
  lead:
    3.4.3 3.6.7 slashem: Your leader bans you for good, and the portal vanishes, if you come after converting your alignment, or keep coming back with too low an alignment record after 7 refusals. Too low a level never counts against you.
    5.0.0: Your leader banishes you only if you have converted your alignment. A low level or alignment record just gets you sent away, any number of times. Killing the leader also opens the way down.
  facts:
    - The Quest holds the Bell of Opening, which you need in order to win.
  asks:
    - can i get permanently expelled from the quest
    - how many tries do i get with my quest leader
    - can i do the quest after converting
    - the quest portal disappeared
    - can you fail the quest
    - is it bad to talk to my leader too early
  source: quest.c chat_with_leader; quest.c expulsion; quest.c ok_to_quest

- title: What the Quest holds
  aliases:
    - Quest nemesis
    - Quest reward
  games: core
  lead: The Quest is 5 or 6 levels long. Your nemesis waits on the last, with your quest artifact and the Bell of Opening. You need the Bell to win, so the Quest is not optional.
  asks:
    - do i have to do the quest
    - what do i get from the quest
    - how many levels is the quest
    - where is the bell of opening
    - can i skip the quest
    - where is my quest nemesis
    - do i have to do the quest or is it optional
    - where do i find the bell of opening
  source: dungeon.def|dungeon.lua; makemon.c makemon; spell.c deadbook

- title: Finding Fort Ludios
  aliases:
    - Fort Ludios
    - Ludios
    - Knox
  games: core
  lead: The portal to Fort Ludios is inside a vault, on a level from 11 down to just above Medusa. Each vault there has a 1 in 3 chance until one gets it, so some games have none.
  facts:
    - It is never on the level of the Quest portal.
  asks:
    - where is fort ludios
    - how do i get to ludios
    - is fort ludios in every game
    - what level is the knox portal
    - there is a portal in this vault
    - cant find ludios
  source: mklev.c mk_knox_portal

- title: What Fort Ludios holds
  aliases:
    - Croesus's fort
    - Ludios loot
  games: core
  lead: "Fort Ludios is one optional level: a moated fort with soldiers, four dragons, giant eels, a zoo, barracks and Croesus. Its treasury is heaped with gold and trapped, and its corner towers hold gems."
  facts:
    - "You cannot teleport there, and level teleport does not get you out: leave by the portal."
  asks:
    - what is in fort ludios
    - is ludios worth it
    - how dangerous is fort ludios
    - where is croesus
    - what loot does ludios have
    - what monsters are in knox
  source: knox.des|knox.lua; teleport.c level_tele

- title: Finding Medusa
  aliases:
    - Medusa's Island
    - Medusa level
  games: core
  lead:
    vanilla: "Medusa's Island is on dungeon level 21 to 28, one to four levels above the Castle. Have reflection or be blind before you see her: her gaze turns you to stone."
    slashem: "Medusa's Island is on dungeon level 38 to 45, one to four levels above the Castle. Have reflection or be blind before you see her: her gaze turns you to stone."
  facts:
    - 3.4.3 5.0.0: She starts asleep on the down stairs, so coming up from below puts you next to her.
      3.6.7 slashem: She starts on the down stairs, and in two of the four layouts is awake. Coming up from below puts you next to her.
  asks:
    - what level is medusa on
    - where is medusa
    - how deep is medusas island
    - when should i expect medusa
    - what is this level full of water and statues
    - medusa dlvl range
  source: dungeon.def|dungeon.lua; medusa.des|medusa-1.lua

- title: Crossing Medusa's Island
  aliases:
    - Medusa's water
    - getting past Medusa
  games: core
  lead: Medusa's level is mostly water, and you cannot teleport there. Cross by levitation, flying or water walking, freeze a path with cold, fill it with boulders, or dig down to skip the level.
  facts:
    - Eels in the water can drown you even while you levitate.
    - You must cross it again on the way up.
  asks:
    - how do i cross the water on medusas level
    - how to get past medusa without levitation
    - can i dig down past medusa
    - what do i need for medusas island
    - can i teleport across medusas level
    - stuck at the water on medusa
  source: medusa.des|medusa-1.lua; dungeon.c Can_dig_down; zap.c zap_over_floor

- title: The statue of Perseus
  aliases:
    - Perseus
  games: core
  lead: Break the statue of Perseus on Medusa's level for its contents. It has a cursed shield of reflection 75% of the time and levitation boots 25%; one layout swaps those odds.
  facts:
    - It also has a blessed +2 scimitar half the time, and a sack half the time.
  asks:
    - what is in the perseus statue
    - is the shield of reflection at medusa guaranteed
    - should i break the statue of perseus
    - odds of levitation boots in perseus
    - is the perseus shield cursed
    - statue of a knight named perseus
  source: medusa.des|medusa-1.lua|medusa-2.lua

- title: Finding the Castle
  aliases:
    - Castle
    - Stronghold
  games: core
  lead:
    vanilla: The Castle is the last level of the main dungeon, on level 25 to 29, one to four levels below Medusa. You arrive in a small maze beside its moat.
    slashem: The Castle is the last level of the main dungeon, on level 42 to 46, one to four levels below Medusa. You arrive in a small maze beside its moat.
  facts:
    - It holds soldiers, dragons, a throne room, four storerooms and a wand of wishing. You cannot teleport there.
  asks:
    - what level is the castle
    - where is the castle
    - how deep is the castle
    - how far below medusa is the castle
    - castle dlvl
    - what comes after medusa
  source: dungeon.def|dungeon.lua; castle.des|castle.lua

- title: The Castle's wand of wishing
  aliases:
    - Castle wand
    - guaranteed wand of wishing
  games: core
  lead: The Castle's wand of wishing is in a chest in one of the four corner towers, chosen at random. The chest stands on a burned Elbereth.
  facts:
    - 3.6.7 5.0.0: A cursed scroll of scare monster lies with the chest, and crumbles if you pick it up.
    - 5.0.0: The chest is locked but never trapped, and also holds a potion of gain level.
  asks:
    - where is the wand of wishing in the castle
    - is there a guaranteed wand of wishing
    - which tower has the wand
    - cant find the castle wand
    - where is the castle chest
    - castle wow location
    - where can i get a wand of wishing
  source: castle.des|castle.lua

- title: Opening the Castle's drawbridge
  aliases:
    - drawbridge
    - entering the Castle
  games: core
  lead: Lower the drawbridge with the five-note passtune, a wand of opening or the knock spell, or destroy it with striking or force bolt. Or cross the moat to the back door. Never stand on or in front of it as it moves.
  facts:
    - A bridge that opens, closes or collapses on you can kill you outright.
    - A destroyed bridge leaves moat, which you must still cross.
    - slashem: "The moat is Lethe water: falling in gives you amnesia, and can ruin what you carry."
  asks:
    - how do i get into the castle
    - how do i open the drawbridge
    - can i zap striking at the drawbridge
    - how to lower the castle bridge
    - get in the castle without an instrument
    - does the castle have a back door
  source: zap.c bhit|zap_map; music.c do_play_instrument; dbridge.c destroy_drawbridge; dbridge.c do_entity; castle.des|castle.lua

- title: The passtune
  aliases:
    - Mastermind
    - Castle tune
    - gears and tumblers
  games: core
  lead: "The passtune is five notes from A to G. Play guesses on any instrument but a drum, near the drawbridge: each gear is a right note in the right place, and each tumbler a right note in the wrong place."
  facts:
    - Stand a knight's move from the portcullis, beside the bridge's square, so that it does not land on you.
    - The same tune raises the bridge again, crushing most things on it.
  asks:
    - what do gears and tumblers mean
    - how do i figure out the castle tune
    - how does the drawbridge mastermind work
    - which instruments can play the passtune
    - what notes open the drawbridge
    - 2 tumblers click and 1 gear turns
  source: music.c do_play_instrument

- title: Getting below the Castle
  aliases:
    - Castle trap doors
    - entering Gehennom
  games: core
  lead: "The Castle has no down stairs. Drop through one of the five trap doors in the passage behind the throne room, by the back door: they lead to the Valley of the Dead."
  facts:
    - Controlled level teleport to any level below the Castle also lands you in the Valley.
    - The Valley's up stairs lead back to the Castle.
  asks:
    - how do i get to gehennom
    - no down stairs in the castle
    - how do i go down from the castle
    - where do the castle trapdoors go
    - how to reach the valley of the dead
    - stuck at the castle with no way down
  source: castle.des|castle.lua; trap.c fall_through; teleport.c level_tele; dungeon.def|dungeon.lua

- title: The Valley of the Dead
  aliases:
    - Valley
  games: core
  lead:
    vanilla: The Valley of the Dead is the first level of Gehennom, just below the Castle, on level 26 to 30. It has three graveyards full of undead and a temple of Moloch. You cannot teleport, dig down or magic map there.
    slashem: The Valley of the Dead is the first level of Gehennom, just below the Castle, on level 43 to 47. It has three graveyards full of undead and a temple of Moloch. You cannot dig down there.
  facts:
    - The down stairs are at the far end, past the temple, behind a secret door.
    - It counts as Gehennom, so do not pray there.
  asks:
    - what is the valley of the dead
    - what level is the valley
    - what comes after the castle
    - where are the down stairs in the valley
    - does the valley count as gehennom
    - is there a temple in the valley
  source: dungeon.def|dungeon.lua; gehennom.des|valley.lua

- title: Gehennom
  aliases:
    - Hell
    - Gehennom's depth
  games: core
  lead:
    3.4.3 3.6.7: Gehennom is the 20 to 24 levels below the Castle, mostly mazes. It holds the demon lairs, Vlad's Tower, the Wizard's Tower and the Sanctum. Your god cannot help you there, and fire traps are common.
    5.0.0: "Gehennom is the 20 to 24 levels below the Castle: mazes, caverns and lava. It holds the demon lairs, Vlad's Tower, the Wizard's Tower and the Sanctum. Your god cannot help you there, and fire traps are common."
    slashem: Gehennom is the 17 levels below the Castle, eight of them demon lairs. It also holds Vlad's Tower, the Wizard's Tower and the Sanctum. Your god cannot help you there, and fire traps are common.
  asks:
    - what is gehennom
    - how many levels is gehennom
    - what should i expect in hell
    - how long is gehennom
    - what is different about gehennom
    - whats in gehennom
  source: dungeon.def|dungeon.lua; pray.c prayer_done; mklev.c mktrap

- title: The demon lairs
  aliases:
    - demon lords' levels
    - lairs
  games: core
  lead:
    vanilla: "Counting the Valley as level 1 of Gehennom: Asmodeus is on level 2 to 7, Juiblex on 4 to 7, Baalzebub on 6 to 9, and Orcus on 10 to 15. The other demon lords have no lair."
    slashem: "Counting the Valley as level 1 of Gehennom: Juiblex, Yeenoghu, Orcus and Demogorgon have lairs on levels 2 to 6, and Baalzebub, Geryon, Dispater and Asmodeus on levels 10 to 15."
  asks:
    - which demon lords have lairs
    - what order are the demon lairs in
    - does demogorgon have his own level
    - which demon princes are guaranteed
    - where are the demon lords in gehennom
    - where is yeenoghu or geryon or dispater
  source: dungeon.def|dungeon.lua

- title: Asmodeus's lair
  aliases:
    - Asmodeus level
  games: core
  lead:
    vanilla: Asmodeus's lair is 2 to 7 levels below the Castle, on dungeon level 27 to 36. The down stairs are inside it, and he usually offers to let you pass for gold.
    slashem: Asmodeus's lair is 10 to 15 levels below the Castle, on dungeon level 52 to 61. The down stairs are inside it, and he usually offers to let you pass for gold.
  asks:
    - what level is asmodeus on
    - where is asmodeus
    - how deep is asmodeus lair
    - when do i meet asmo
    - asmodeus dlvl
    - where are the stairs on the asmodeus level
  source: dungeon.def|dungeon.lua; gehennom.des|asmodeus.lua; minion.c demon_talk

- title: Juiblex's swamp
  aliases:
    - Juiblex level
  games: core
  lead:
    vanilla: Juiblex's swamp is 4 to 7 levels below the Castle, on dungeon level 29 to 36. It is an open level dotted with water. His engulfing makes you deathly ill, so bring a cure.
    slashem: Juiblex's swamp is 2 to 6 levels below the Castle, on dungeon level 44 to 52. It is an open level dotted with water. His engulfing makes you deathly ill, so bring a cure.
  asks:
    - what level is juiblex on
    - where is juiblex
    - what is the swamp level in gehennom
    - how deep is the juiblex swamp
    - when do i meet jubilex
    - juiblex dlvl
  source: dungeon.def|dungeon.lua; gehennom.des|juiblex.lua

- title: Baalzebub's lair
  aliases:
    - Baalzebub level
  games: core
  lead:
    vanilla: Baalzebub's lair is 6 to 9 levels below the Castle, on dungeon level 31 to 38. The down stairs are inside it, and he usually offers to let you pass for gold.
    slashem: Baalzebub's lair is 10 to 15 levels below the Castle, on dungeon level 52 to 61. The down stairs are inside it, and he usually offers to let you pass for gold.
  asks:
    - what level is baalzebub on
    - where is baalzebub
    - what is the fly shaped level
    - how deep is baalz lair
    - when do i meet beelzebub
    - baalzebub dlvl
  source: dungeon.def|dungeon.lua; gehennom.des|baalz.lua; minion.c demon_talk

- title: Orcus Town
  aliases:
    - Orcus-town
    - Orcus level
  games: core
  lead:
    vanilla: Orcus Town is 10 to 15 levels below the Castle, on dungeon level 35 to 44. It is a ghost town of undead, with two unattended shops and an altar to Moloch. Orcus carries a wand of death.
    slashem: Orcus Town is 2 to 6 levels below the Castle, on dungeon level 44 to 52. It is a ghost town of undead, with two unattended shops and an altar to Moloch. Orcus carries a wand of death.
  facts:
    - 5.0.0: The level always has either a magic lamp or a magic marker, at even odds.
  asks:
    - what level is orcus on
    - where is orcus town
    - what is the ghost town in gehennom
    - shops with no shopkeeper in gehennom
    - what is in orcustown
    - orcus dlvl
  source: dungeon.def|dungeon.lua; gehennom.des|orcus.lua; makemon.c m_initweap

- title: Finding Vlad's Tower
  aliases:
    - Vlad's Tower
    - Vlad's level
  games: core
  lead:
    vanilla: Vlad's Tower is up a second up staircase, 9 to 13 levels below the Castle (dungeon level 34 to 42). It has three levels, and Vlad is at the top with the Candelabrum of Invocation.
    slashem: Vlad's Tower is up a second up staircase, 3 to 12 levels below the Castle. It has three levels, and Vlad is at the top with the Candelabrum, behind doors that need two of the three alignment keys.
  facts:
    - Its middle level has an amulet of life saving, an amulet of strangulation and water walking boots.
    - 3.6.7 5.0.0: Two chests on the top level hold candles.
  asks:
    - where is vlads tower
    - where is vlad
    - where do i get the candelabrum
    - what level is the vlad branch
    - second upstairs in gehennom
    - cant find vlad the impaler
    - how do i get to vlad
    - where do i find the candelabrum
  source: dungeon.def|dungeon.lua; tower.des|tower1.lua|tower2.lua; makemon.c makemon

- title: Finding the Wizard's Tower
  aliases:
    - Wizard's Tower
    - Rodney's tower
  games: core
  lead:
    vanilla: The Wizard's Tower is the sealed block in the middle of three levels in a row, the top one 11 to 16 levels below the Castle. The Wizard of Yendor is on the top one, with the Book of the Dead.
    slashem: The Wizard's Tower is the sealed block in the middle of the levels 7, 8 and 9 below the Castle. The Wizard of Yendor is on the top one, with the Book of the Dead.
  facts:
    - The way in is a portal in one of the two fake towers, deeper down.
  asks:
    - where is the wizard of yendor
    - what level is rodney on
    - where is the book of the dead
    - how deep is the wizards tower
    - where do i find rodney
    - which levels hold the wizard tower
  source: dungeon.def|dungeon.lua; yendor.des|wizard1.lua

- title: Entering the Wizard's Tower
  aliases:
    - fake Wizard's Tower
    - fake tower
  games: core
  lead:
    vanilla: You cannot dig or teleport into the Wizard's Tower. Take the portal at the center of one of the two small moated fake towers, 1 to 4 levels above the vibrating square's level, then climb two ladders.
    slashem: You cannot dig or teleport into the Wizard's Tower. Take the portal at the center of one of the two small moated fake towers, 10 to 15 levels below the Castle, then climb two ladders.
  facts:
    - "A fake tower has no door: cross its moat and dig in. The one without the portal holds a random amulet."
  asks:
    - how do i get into the wizards tower
    - where is the portal to rodney
    - what is the fake wizard tower
    - cant dig into the middle of this gehennom level
    - small room with a moat in the maze
    - how do i reach the wizard of yendor
  source: dungeon.def|dungeon.lua; yendor.des|fakewiz1.lua|wizard3.lua

- title: The Wizard's harassment
  aliases:
    - harassment
    - Rodney coming back
  games: core
  lead: "Once you kill the Wizard of Yendor or do the invocation, something happens every 50 to 249 turns: he returns (1 in 6), items are cursed, nasty monsters appear, the level wakes (1 in 6 each), or nothing. It never stops."
  facts:
    - On the Astral Plane he no longer returns.
  asks:
    - why does rodney keep coming back
    - how often does the wizard of yendor respawn
    - can i kill the wizard permanently
    - what happens after i kill rodney
    - how do i stop the wizards harassment
    - why do my items keep getting cursed after killing the wizard
  source: wizard.c intervene; allmain.c moveloop|moveloop_core; spell.c deadbook

- title: Finding the vibrating square
  aliases:
    - vibrating square
    - VS
  games: core
  lead:
    vanilla: The vibrating square is on the Gehennom level with no down stairs, level 44 to 52. Walk until you feel "a strange vibration". It is over 11 squares from the up stairs, never in line with them, and not near the edge.
    slashem: The vibrating square is on the Gehennom level with no down stairs, level 58 to 62. Walk until you feel "a strange vibration". It is over 11 squares from the up stairs, never in line with them, and not near the edge.
  facts:
    - 3.6.7 5.0.0: Once found, it shows as a magenta ~.
  asks:
    - where is the vibrating square
    - how do i find the vibrating square
    - no down stairs at the bottom of gehennom
    - what level is the vs on
    - ive mapped the whole maze and there are no downstairs in hell
    - where do i do the invocation
  source: dungeon.def|dungeon.lua; mkmaze.c makemaz|pick_vibrasquare_location; dungeon.c Invocation_lev

- title: The invocation
  aliases:
    - invocation ritual
    - Bell Book and Candle
  games: core
  lead: Stand on the vibrating square. Light the Candelabrum with seven candles attached, ring the Bell of Opening, and at once read the Book of the Dead. None may be cursed, and the Bell needs a charge.
  facts:
    - The Book must be finished less than 5 turns after ringing the Bell.
    - Stairs down to the Sanctum open under you, ringed by fire traps and a moat.
  asks:
    - how do i do the invocation
    - what order do i use the bell book and candelabrum
    - why did the invocation fail
    - what do i do on the vibrating square
    - how many candles do i need
    - how do i open the stairs to the sanctum
    - do the invocation items need to be blessed
  source: spell.c deadbook; apply.c use_bell; apply.c use_candelabrum; mklev.c mkinvokearea

- title: Finding candles
  aliases:
    - seven candles
    - Izchak
  games: core
  lead:
    3.4.3: The Candelabrum needs seven candles, wax or tallow. The usual source is Izchak's lighting shop in Minetown, so buy them when you pass through.
    3.6.7 5.0.0: The Candelabrum needs seven candles, wax or tallow. Buy them at Izchak's lighting shop in Minetown, or take them from two chests at the top of Vlad's Tower.
    slashem: The Candelabrum needs seven candles, wax or tallow. Buy them at Izchak's lighting shop in Minetown, or take them from the Temple of Moloch.
  asks:
    - where do i get candles
    - i dont have seven candles
    - are candles guaranteed
    - who is izchak
    - do tallow candles work in the candelabrum
    - where is the lighting store
  source: mines.des|minetn-2.lua; tower.des|tower1.lua; spell.c deadbook; apply.c use_candle

- title: Moloch's Sanctum
  aliases:
    - Sanctum
    - where the Amulet is
  games: core
  lead:
    vanilla: The Amulet of Yendor is carried by the high priest of Moloch in the Sanctum, the bottom level (45 to 53), which only the invocation opens. His temple has a secret door and is ringed by fire traps.
    slashem: The Amulet of Yendor is carried by the high priest of Moloch in the Sanctum, the bottom level (59 to 63), which only the invocation opens. His temple has a secret door and is ringed by fire traps.
  facts:
    - vanilla: You cannot teleport or magic map there.
      slashem: You cannot teleport there.
    - 5.0.0: The Amulet grants one wish when you first pick it up.
  asks:
    - where is the amulet of yendor
    - who has the real amulet
    - what is in the sanctum
    - how do i get into molochs temple
    - what level is the sanctum
    - can i levelport to the sanctum
    - how do i get the amulet
  source: dungeon.def|dungeon.lua; gehennom.des|sanctum.lua; priest.c priestini; teleport.c level_tele

- title: The mysterious force
  aliases:
    - mysterious force
    - being sent back down
  games: core
  lead:
    3.4.3 3.6.7: "Climbing Gehennom with the Amulet, each staircase has a 1 in 4 chance to leave you on the same level or send you down: up to 3 levels if lawful, 2 if neutral, 1 if chaotic. Nothing prevents it."
    5.0.0: "Climbing Gehennom with the Amulet, a staircase may leave you on the same level or send you down: up to 3 levels if lawful, 2 if neutral, 1 if chaotic. The chance starts at 1 in 4 and shrinks as it strikes."
    slashem: SLASH'EM has no mysterious force to send you back down as you climb with the Amulet.
  facts:
    - vanilla: It does not act on the bottom four levels of Gehennom, or above Gehennom.
  asks:
    - what is the mysterious force
    - why do i keep getting sent back down with the amulet
    - can i avoid the mysterious force
    - odds of the mysterious force
    - does alignment affect the mysterious force
    - i went upstairs and ended up deeper
  source: do.c goto_level

- title: Leaving the dungeon
  aliases:
    - up stairs on level 1
    - escaping
  games: core
  lead: "Going up the stairs on level 1 without the real Amulet of Yendor ends the game: you escape, and do not win. With the Amulet, they lead to the Plane of Earth, and there is no way back."
  asks:
    - what happens if i go up on level 1
    - can i leave the dungeon
    - what does beware there will be no return mean
    - can i go back to the surface to shop
    - how do i get to the planes
    - what if i exit with a fake amulet
  source: do.c doup; do.c goto_level

- title: Order of the Planes
  aliases:
    - Elemental Planes
    - Planes
    - endgame
  games: core
  lead: "The Planes always come in this order: Earth, Air, Fire, Water, then Astral. Each of the first four has a hidden portal to the next. You cannot teleport yourself on any of them, or go back."
  asks:
    - what order are the planes in
    - what are the elemental planes
    - how many planes are there
    - what comes after the plane of air
    - can i go back from the planes
    - what happens in the endgame
  source: dungeon.def|dungeon.lua; endgame.des|earth.lua|air.lua|fire.lua|water.lua

- title: Finding portals on the Planes
  aliases:
    - portal detection
    - warm Amulet
  games: core
  lead: To find a Plane's portal, read gold detection while confused, or look for ^ in a crystal ball. Worn or wielded, the Amulet now and then feels warm within 12 squares of it, very warm within 8, and hot within 3.
  facts:
    - On the Plane of Water the portal moves with its bubble.
  asks:
    - how do i find the portal on the planes
    - what does it mean when the amulet feels warm
    - cant find the portal on the plane of fire
    - how to detect portals in the endgame
    - amulet of yendor feels hot
    - where is the exit on the elemental planes
  source: wizard.c amulet; detect.c trap_detect; mkmaze.c movebubbles

- title: The Plane of Earth
  aliases:
    - Earth plane
  games: core
  lead: The Plane of Earth is solid rock with a few caves, one of which holds the portal, so bring a wand of digging or a pick-axe. Earth elementals and minotaurs wait there, and the Wizard of Yendor meets you on arrival.
  asks:
    - what do i need for the plane of earth
    - how do i get through the earth plane
    - stuck in a cave on earth plane
    - what is on the plane of earth
    - do i need digging for the planes
    - what is the first plane like
  source: endgame.des|earth.lua; do.c goto_level

- title: The Plane of Air
  aliases:
    - Air plane
  games: core
  lead: On the Plane of Air you need levitation or flying to move reliably. It is open sky and clouds, with 11 air elementals, vortices and dragons. The portal is on the far side from where you arrive.
  facts:
    - 5.0.0: Lightning bolts shoot from the clouds. Keep out of the clouds, where thunder leaves you helpless for 3 turns.
  asks:
    - what do i need for the plane of air
    - why cant i move on the air plane
    - do i need levitation for the plane of air
    - what is on the plane of air
    - where is the portal on air
    - how do i survive the air plane
  source: endgame.des|air.lua; hack.c domove|domove_core|air_turbulence

- title: The Plane of Fire
  aliases:
    - Fire plane
  games: core
  lead: The Plane of Fire is open ground with lakes of lava, 40 fire traps and fiery monsters. Have fire resistance and levitation or flying, and keep scrolls, potions and books in a bag.
  facts:
    - 5.0.0: The lava also gives off clouds of poison gas.
  asks:
    - what do i need for the plane of fire
    - what is on the fire plane
    - how do i cross the plane of fire
    - is there lava on the plane of fire
    - how do i survive the fire plane
    - will my scrolls burn on the plane of fire
  source: endgame.des|fire.lua

- title: The Plane of Water
  aliases:
    - Water plane
  games: core
  lead: The Plane of Water is all water but for drifting air bubbles, and the portal drifts in one of them. Stay inside a bubble or have magical breathing. Eels and krakens can drown you.
  asks:
    - what do i need for the plane of water
    - how do the bubbles work on the water plane
    - do i need magical breathing for the plane of water
    - what is on the plane of water
    - why does the portal move on water
    - how do i survive the water plane
  source: endgame.des|water.lua; mkmaze.c movebubbles

- title: The Astral Plane
  aliases:
    - Astral
  games: core
  lead: "The Astral Plane is the last level. It has three temples, one for each alignment in random order, guarded by priests, Angels and the Riders: Death, Famine and Pestilence. #offer the Amulet on your own god's altar."
  asks:
    - what is on the astral plane
    - what do i do on astral
    - what is the last level
    - what should i expect on the astral plane
    - where are the riders
    - who guards the high altars
  source: endgame.des|astral.lua; pray.c dosacrifice

- title: Offering at the wrong high altar
  aliases:
    - wrong Astral altar
    - which Astral altar
  games: core
  lead: 'The three Astral altars are in random order, so stand on one and look (:) before you #offer. Offering the Amulet to another god ends the game as an escape "in celestial disgrace", not as an ascension.'
  asks:
    - which altar is mine on astral
    - what happens if i offer the amulet on the wrong altar
    - how do i tell the high altars apart
    - is the middle astral altar always neutral
    - what is celestial disgrace
    - do i have to use my own gods altar to ascend
  source: pray.c dosacrifice|offer_real_amulet; endgame.des|astral.lua

- title: Special rooms
  aliases:
    - special room depths
    - kinds of room
  games: core
  lead:
    vanilla: "Special rooms begin at these depths: shop 2, throne room 5, leprechaun hall 6, zoo 7, temple 9, beehive 10, graveyard 12, anthole 13, barracks 15, swamp 16, cockatrice nest 17. An ordinary level has one at most."
    slashem: "Special rooms begin at these depths: shop 2, throne room 5, leprechaun hall 6, zoo 7, fungus farm 8, temple 9, graveyard 12, anthole 13, giant court 15, cockatrice nest 17, swamp 19, dragon lair 21, migo hive 26."
  facts:
    - Except in shops, temples and swamps, their monsters start asleep, and stealth keeps them so as you come in.
  asks:
    - what special rooms are there
    - at what depth do special rooms appear
    - what kinds of rooms can generate
    - can a level have two special rooms
    - how deep before swamps show up
    - list of special room types
  source: mklev.c makelevel; mkroom.c fill_zoo; hack.c check_special_room

- title: Treasure zoos
  aliases:
    - zoo
    - David's treasure zoo
  games: core
  lead: A treasure zoo is a room packed with sleeping random monsters, each on a pile of gold. Zoos appear from level 7 down, and at the top of Sokoban. With stealth you can kill them one at a time.
  asks:
    - what is a zoo
    - room full of sleeping monsters and gold
    - how do i clear a treasure zoo
    - what is davids treasure zoo
    - what level do zoos appear
    - how do i not wake up the zoo
  source: mklev.c makelevel; mkroom.c fill_zoo; monmove.c disturb

- title: Throne rooms
  aliases:
    - court
    - opulent throne room
  games: core
  lead:
    vanilla: "A throne room holds a throne, a chest of gold and a sleeping court: kobolds, gnomes, hobgoblins, bugbears and orcs, and deeper down centaurs, trolls, giants and dragons. They appear from level 5 down."
    slashem: "A throne room holds a throne, a chest of gold and a sleeping court: kobolds, gnomes, hobgoblins, bugbears and orcs, and deeper down centaurs, trolls and giants. They appear from level 5 down."
  asks:
    - what is a throne room
    - what monsters are in a throne room
    - what level do throne rooms appear
    - is the opulent throne room dangerous
    - what loot is in a throne room
    - where can i find a throne
  source: mklev.c makelevel; mkroom.c fill_zoo; mkroom.c courtmon

- title: Beehives
  aliases:
    - beehive
    - hive
  games: vanilla
  lead: A beehive is a room of sleeping killer bees around a queen, with royal jelly on about a third of its squares. Hives appear from level 10 down. Have poison resistance before you go in.
  asks:
    - what is a beehive
    - room full of killer bees
    - where do i find royal jelly
    - what level do beehives appear
    - should i clear the bee hive
    - is a hive safe without poison res
  source: mklev.c makelevel; mkroom.c fill_zoo

- title: Graveyards
  aliases:
    - morgue
    - graveyard
  games: core
  lead: A graveyard is a room of sleeping ghosts, wraiths and zombies, and deeper down vampires and demons, with corpses, graves and boxes. They appear from level 12 down, and in the Valley of the Dead.
  asks:
    - what is a graveyard
    - room full of undead and ghosts
    - what monsters are in a morgue
    - what level do graveyards appear
    - where can i find wraiths
    - is there loot in a graveyard
  source: mklev.c makelevel; mkroom.c fill_zoo; mkroom.c morguemon

- title: Barracks
  aliases:
    - soldiers' barracks
  games: vanilla
  lead: Barracks are rooms packed with sleeping soldiers and their officers. They appear from level 15 down, and in the Castle and Fort Ludios.
  asks:
    - what are barracks
    - room full of soldiers
    - what level do barracks appear
    - where do i find soldiers
    - what is a military barracks
    - whats in the barracks
  source: mklev.c makelevel; mkroom.c fill_zoo

- title: Leprechaun halls
  aliases:
    - leprechaun hall
  games: core
  lead: A leprechaun hall is a room of sleeping leprechauns and gold, found from level 6 down. They steal gold and teleport away, so bag or drop yours first.
  asks:
    - what is a leprechaun hall
    - room full of leprechauns
    - what level do leprechaun halls appear
    - how do i clear a lep hall
    - room full of green l
    - is a leprechaun hall dangerous
  source: mklev.c makelevel; mkroom.c fill_zoo

- title: Cockatrice nests
  aliases:
    - cockatrice nest
  games: core
  lead: A cockatrice nest is a room of sleeping cockatrices, with statues of adventurers that hold items. Nests appear from level 17 down. Wear gloves and carry a lizard corpse.
  asks:
    - what is a cockatrice nest
    - room full of cockatrices
    - what level do cockatrice nests appear
    - what is the disgusting nest
    - whats in the statues in a trice nest
    - room of yellow c and statues
  source: mklev.c makelevel; mkroom.c fill_zoo

- title: Antholes
  aliases:
    - anthole
  games: core
  lead:
    vanilla: An anthole is a room of sleeping ants of one kind (soldier, fire or giant ants), strewn with food. Antholes appear from level 13 down.
    slashem: An anthole is a room of sleeping ants of one kind (soldier, fire, snow or giant ants), strewn with food. Antholes appear from level 13 down.
  asks:
    - what is an anthole
    - room full of ants
    - what level do antholes appear
    - what ants are in an ant hole
    - is an anthole dangerous
    - whats in an ant nest
  source: mklev.c makelevel; mkroom.c fill_zoo; mkroom.c antholemon

- title: Finding a temple
  aliases:
    - temples
    - guaranteed altar
  games: core
  lead:
    3.4.3 slashem: Minetown always has a temple, and the Valley of the Dead has one of Moloch. Random temples appear from level 9 down. A temple is an altar with a priest.
    3.6.7 5.0.0: Minetown has a temple unless it is Orcish Town, and the Valley of the Dead has one of Moloch. Random temples appear from level 9 down. A temple is an altar with a priest.
  asks:
    - where can i find a temple
    - where is a guaranteed altar
    - what level do temples appear
    - where do i find a priest to donate to
    - what is a temple
    - i havent found any altar yet
  source: mklev.c makelevel; mines.des|minetn-2.lua; gehennom.des|valley.lua

- title: Vaults
  aliases:
    - vault
    - gold vault
  games: core
  lead: A vault is a sealed 2 by 2 room with four piles of gold, joined to nothing. Dig or teleport in; some levels have a closet marked "ad aerarium" with a trap that sends you there. A guard comes after 30 turns.
  facts:
    - The sounds of someone counting money, or of a guard's footsteps, mean that the level has one.
  asks:
    - what is a vault
    - how do i get into the vault
    - how do i find the vault on this level
    - what does ad aerarium mean
    - tiny closed room full of gold
    - where is the gold i hear being counted
  source: mklev.c makelevel; mklev.c makevtele; vault.c invault; sounds.c dosounds

- title: Getting out of a vault
  aliases:
    - vault guard
    - Croesus trick
  games: core
  lead: "Wait in the vault: a guard comes within 30 turns. Give your name, drop all your gold, bagged gold too, and follow him out. To keep the gold, dig or teleport out instead."
  facts:
    - Answering "Croesus" sends the guard away and leaves you shut in. If Croesus is dead, the guard attacks.
    - A false name costs a lawful 1 point of alignment.
  asks:
    - im stuck in a vault
    - what do i tell the vault guard
    - how do i get out of a vault
    - guard asks who are you
    - should i say croesus to the guard
    - teleported into a tiny room with gold and no exit
    - can i keep the gold from the vault
  source: vault.c invault

- title: Bones levels
  aliases:
    - bones file
    - bones pile
  games: core
  lead: A bones level is a level on which an earlier character died, with their ghost, their killer and their belongings. Each of those items was cursed 4 times in 5, so test them before you put them on.
  facts:
    - Where a bones file exists for a new level, it is loaded 1 time in 3.
    - An Amulet of Yendor in bones is always a fake.
  asks:
    - what is a bones level
    - found a ghost and a pile of items
    - are bones items cursed
    - why is there a ghost with a players name
    - is it safe to wear stuff from a bones pile
    - what are the odds of loading bones
  source: bones.c savebones; bones.c drop_upon_death; bones.c getbones; bones.c resetobjs

- title: Leaving bones
  aliases:
    - bones chance
  games: core
  lead: A death never leaves bones on levels 1 to 3. The chance is 1 in 2 on levels 4 to 7, 2 in 3 on 8 to 11, 3 in 4 on 12 to 15, and so on. Sokoban, Medusa, the Castle, the Planes and levels where a branch starts leave none.
  facts:
    - Nor does the bottom level of a branch, or dying while engulfed.
  asks:
    - will i leave bones
    - what levels can have bones
    - chance of leaving a bones file
    - can you get bones in sokoban
    - can there be bones on level 1
    - why didnt my death leave bones
  source: bones.c can_make_bones; bones.c no_bones_level; dungeon.def|dungeon.lua

- title: Finding hidden doors
  aliases:
    - secret doors
    - hidden passages
    - searching
  games: core
  lead: "Search (s) next to the spot: each try finds an adjacent hidden door or corridor 1 time in 7 at Luck 0, so 15 tries find it 90% of the time. Try dead ends, and walls that face blank parts of the map."
  facts:
    - Good Luck improves the odds. So do lenses, and the enchantment of a wielded Excalibur.
  asks:
    - how do i find secret doors
    - how many times should i search
    - corridor is a dead end
    - chance to find a hidden passage
    - stuck in a room with no doors
    - how does searching work
    - does luck help searching
    - what affects searching
  source: detect.c dosearch0

- title: Missing down stairs
  aliases:
    - no stairs
    - no way down
  games: core
  lead: An ordinary level always has down stairs. They are behind a hidden door or corridor, or under an item or monster. Search dead ends and walls facing blank parts of the map, 15 times a spot, or dig down.
  facts:
    - The Castle, the vibrating square's level and the bottom of a branch really have none.
  asks:
    - i cant find the stairs down
    - this level has no downstairs
    - explored everything and no way down
    - where are the stairs
    - stuck on level 1 with no staircase
    - can items hide the stairs
  source: mklev.c makelevel; detect.c dosearch0

- title: A boulder in the way
  aliases:
    - stuck boulder
    - moving boulders
  games: core
  lead: If a boulder will not move, break it with a pick-axe, a wand of striking or force bolt, or drop nearly everything and squeeze onto its square. If a monster is behind it, wait for it to leave.
  facts:
    - You cannot push a boulder while levitating.
    - In Sokoban, breaking one or squeezing past costs 1 Luck.
  asks:
    - boulder is blocking the corridor
    - how do i get past a boulder
    - how do i destroy a boulder
    - i try to move the boulder but in vain
    - can i pull a boulder
    - boulder wont budge
    - there is a monster behind the boulder
  source: hack.c moverock; zap.c fracture_rock; dig.c dig

- title: Where you cannot dig down
  aliases:
    - undiggable floors
    - too hard to dig
  games: core
  lead: You cannot dig down through the bottom level of any branch, the Castle, the Valley, Vlad's Tower, the Wizard's Tower levels, the vibrating square's level, the Sanctum, the Planes or many Quest levels.
  facts:
    - Stairs, altars and thrones cannot be dug through with a pick-axe.
  asks:
    - where cant i dig down
    - which levels have undiggable floors
    - why is the floor too hard to dig
    - can i dig down in the castle
    - can i dig down in gehennom
    - why do i only make a pit when digging
  source: dungeon.c Can_dig_down; dig.c dig_check; tower.des|tower1.lua; yendor.des|wizard1.lua; gehennom.des|valley.lua

- title: Digging in Sokoban
  aliases:
    - Sokoban walls
  games: core
  lead: You cannot dig through Sokoban's walls, or down from its first level. On the upper three levels a hole only drops you back toward the entrance, as the prize is at the top.
  facts:
    - Breaking a boulder works, but costs 1 Luck.
  asks:
    - can i dig in sokoban
    - can i dig down in sokoban
    - can i dig through the walls in soko
    - does a wand of digging work in sokoban
    - can i tunnel to the sokoban prize
    - can i dig around the sokoban holes
  source: sokoban.des|soko4-1.lua|soko3-1.lua; dungeon.c Can_dig_down; dig.c dighole

- title: No-teleport levels
  aliases:
    - where you cannot teleport
  games: core
  lead:
    3.4.3 3.6.7: You cannot teleport within Sokoban, Ludios, Medusa's level, the Castle, the Valley, the demon lairs, Vlad's Tower, the Wizard's Tower levels, the Sanctum, the Planes or many Quest levels.
    5.0.0: You cannot teleport within Sokoban, Ludios, Medusa's level, the Castle, the Valley, either tower, the Sanctum, the Planes, many Quest levels, or any Gehennom level while a demon lord or prince is on it.
    slashem: You cannot teleport within Sokoban, Ludios, Medusa's level, the Castle, the demon lairs, either tower, the Sanctum, the Planes, the Black Market, Grund's Stronghold, the Lawful Quest or many Quest levels.
  facts:
    - Elsewhere, carrying the Amulet makes a teleport fail 1 time in 3.
  asks:
    - which levels are no teleport
    - why cant i teleport here
    - can i teleport in sokoban
    - can i teleport in the castle
    - mysterious force prevents me from teleporting
    - can you teleport in gehennom
    - can i teleport on medusa's level
    - can i teleport at the castle
  source: teleport.c tele|scrolltele; sokoban.des|soko1-1.lua; castle.des|castle.lua; gehennom.des|valley.lua; medusa.des|medusa-1.lua

- title: Limits of level teleport
  aliases:
    - where level teleport fails
  games: core
  lead: Level teleport fails while you carry the Amulet, in Sokoban and on the Planes, and cannot take you from Fort Ludios to another level. From the main dungeon it goes no deeper than the Valley of the Dead.
  facts:
    - It cannot reach the Sanctum before the invocation, and on the Quest it stays within the Quest.
    - slashem: The Black Market and the alignment quests hold you as Fort Ludios does.
  asks:
    - can i levelport with the amulet
    - can i level teleport out of sokoban
    - can i levelport past the castle
    - how deep can i level teleport
    - why did my level teleport fail
    - can i levelport straight to the bottom of gehennom
  source: teleport.c level_tele

- title: The Mall
  aliases:
    - mall level
  games: slashem
  lead: The Mall is a town level with up to eleven shops and the Watch, on dungeon level 5 or 6. It appears in 75% of games.
  asks:
    - where is the mall
    - what level is the mall
    - is the mall in every game
    - level full of shops in slashem
    - what shops are in the mall
    - how deep is the shopping mall
  source: dungeon.def|dungeon.lua; mall-1.des; mall-2.des

- title: The Rat King's level
  aliases:
    - rat level
  games: slashem
  lead: The rat level is on dungeon level 10 or 11, in half of all games. It holds the Rat King and about 40 rats.
  asks:
    - where is the rat king
    - what level is the rat level
    - level full of rats
    - is the rat level guaranteed
    - what is on the rat level
    - how deep is the rat king
  source: dungeon.def|dungeon.lua; rats.des

- title: The Kobold King's level
  aliases:
    - kobold level
  games: slashem
  lead: The kobold level is on dungeon level 11 or 12, in half of all games. It holds Kroo the Kobold King, his kobolds and several chests.
  asks:
    - where is kroo
    - what level is the kobold level
    - level full of kobolds
    - is the kobold king guaranteed
    - what is on the kobold level
    - how deep is kroo the kobold king
  source: dungeon.def|dungeon.lua; kobold-1.des; kobold-2.des

- title: Grund's Stronghold
  aliases:
    - Grund's level
  games: slashem
  lead: Grund's Stronghold is an optional level down a side staircase on dungeon level 12 or 13. It is a heavily trapped fort with a drawbridge, held by Grund the Orc King and orcs, ogres and trolls with wands and guns.
  facts:
    - You cannot teleport, dig down or magic map there.
  asks:
    - where is grunds stronghold
    - what is in grunds stronghold
    - is grund dangerous
    - second downstairs on level 12 in slashem
    - orc fortress with a drawbridge
    - where is the orc king
  source: dungeon.def|dungeon.lua; grund.des

- title: The alignment quests
  aliases:
    - alignment keys
    - key quests
  games: slashem
  lead: Three one-level quests lie behind portals on dungeon levels 15 to 19. Nightmare has the Key of Law, the Beholder the Key of Neutrality, and Vecna the Key of Chaos. You need any two keys to reach Vlad.
  asks:
    - what are the alignment quests
    - how many alignment keys do i need
    - where are the alignment quest portals
    - do i have to do the key quests
    - how do i open the doors in vlads tower
    - what are the three keys for
  source: dungeon.def|dungeon.lua; makemon.c makemon; tower.des

- title: The Lawful Quest
  aliases:
    - Nightmare's level
  games: slashem
  lead: The Lawful Quest is behind a portal on dungeon level 15 to 19. Nightmare carries the Key of Law there, among sleeping gas traps, mind flayers, shadows, and monsters posing as coins and food.
  facts:
    - You cannot teleport, dig down or magic map there.
  asks:
    - where is the lawful quest
    - where is nightmare
    - where do i get the key of law
    - what is in the lawful quest
    - how dangerous is the nightmare level
    - what do i need for the lawful key
  source: dungeon.def|dungeon.lua; nightmar.des; makemon.c makemon

- title: The Neutral Quest
  aliases:
    - Beholder's level
  games: slashem
  lead: The Neutral Quest is behind a portal on dungeon level 15 to 19. The Beholder carries the Key of Neutrality there, among dozens of gas spores.
  asks:
    - where is the neutral quest
    - where is the beholder
    - where do i get the key of neutrality
    - what is in the neutral quest
    - level full of gas spores
    - where is the neutral key
  source: dungeon.def|dungeon.lua; beholder.des; makemon.c makemon

- title: The Chaotic Quest
  aliases:
    - Vecna's level
  games: slashem
  lead: The Chaotic Quest is behind a portal on dungeon level 15 to 19. Vecna carries the Key of Chaos there, and leaves the Hand of Vecna when he dies.
  asks:
    - where is the chaotic quest
    - where is vecna
    - where do i get the key of chaos
    - what is in the chaotic quest
    - where do i get the hand of vecna
    - where is the chaotic key
  source: dungeon.def|dungeon.lua; lich.des; makemon.c makemon; mon.c make_corpse

- title: The Wyrm Caves
  aliases:
    - dragon caves
  games: slashem
  lead: The Wyrm Caves are an optional level down a side staircase on dungeon level 20 or 21. They hold about two dozen dragons, with worms and a hoard.
  asks:
    - where are the wyrm caves
    - what is in the wyrm caves
    - level full of dragons
    - where can i get dragon scales in slashem
    - second downstairs on level 20
    - how deep are the dragon caves
  source: dungeon.def|dungeon.lua; dragons.des

- title: The Black Market
  aliases:
    - One-eyed Sam's Market
  games: slashem
  lead: The Black Market is One-eyed Sam's huge shop, behind a portal on dungeon level 22 or 23. Magical items cost 50 times the usual price there, and others 25 times.
  facts:
    - Pets cannot follow you in, and you cannot teleport or dig down there.
    - Theft calls soldiers instead of Kops, and Sam's helpers include cockatrices, trolls and a balrog.
  asks:
    - where is the black market
    - what is the black market
    - why is one eyed sam so expensive
    - can my pet steal from the black market
    - what level is the black market portal
    - how much do things cost at sams
  source: dungeon.def|dungeon.lua; blkmar.des; shk.c get_cost; shk.c call_kops; dog.c keepdogs

- title: The Lost Tomb
  aliases:
    - tomb level
  games: slashem
  lead: The Lost Tomb is an optional level down a side staircase on dungeon level 21 to 24. It holds a lich, shadows and other undead, spiked pits and four chests.
  asks:
    - where is the lost tomb
    - what is in the lost tomb
    - is the lost tomb worth it
    - what level is the tomb branch
    - side level full of shadows and a lich
    - how dangerous is the lost tomb
  source: dungeon.def|dungeon.lua; tomb.des

- title: The Spider Caves
  aliases:
    - Shelob's level
  games: slashem
  lead: The Spider Caves are an optional level down a side staircase on dungeon level 26 to 29. They hold Shelob, Girtab, giant spiders and webs.
  asks:
    - where are the spider caves
    - what is in the spider caves
    - where is shelob
    - where is girtab
    - level full of webs and spiders
    - what level is the spider branch
  source: dungeon.def|dungeon.lua; spiders.des

- title: The Sunless Sea
  aliases:
    - sea level
  games: slashem
  lead: The Sunless Sea is an optional level down a side staircase on dungeon level 28 to 31. It is mostly water, with sharks and giant crabs, and always has a magic lamp, under the water.
  asks:
    - where is the sunless sea
    - what is in the sunless sea
    - is there a guaranteed magic lamp in slashem
    - the lamp washed into the sea
    - what level is the sea branch
    - is the sunless sea worth it
  source: dungeon.def|dungeon.lua; sea.des

- title: The Temple of Moloch
  aliases:
    - Moloch's temple branch
  games: slashem
  lead: The Temple of Moloch is an optional level down a side staircase on dungeon level 32 to 35. It holds demons, statue gargoyles and nine chests, with wax candles for the Candelabrum.
  asks:
    - where is the temple of moloch
    - what is in the temple of moloch
    - are there guaranteed candles in slashem
    - those not of moloch begone
    - what level is the moloch temple branch
    - is the temple of moloch optional
  source: dungeon.def|dungeon.lua; mtemple.des

- title: The Giant Caverns
  aliases:
    - giant caves
  games: slashem
  lead: The Giant Caverns are an optional level down a side staircase on dungeon level 32 to 35. They hold the Largest Giant and 20 or more giants.
  asks:
    - where are the giant caverns
    - what is in the giant caverns
    - where is the largest giant
    - level full of giants
    - what level is the giant branch
    - are the giant caverns optional
  source: dungeon.def|dungeon.lua; giants.des

- title: Aphrodite's level
  aliases:
    - nymph level
  games: slashem
  lead: The nymph level is on dungeon level 23 or 24, in 45% of games. It holds Aphrodite, her nymphs and four chests.
  asks:
    - where is aphrodite
    - what level is the nymph level
    - level full of nymphs
    - is the nymph level guaranteed
    - what is on the nymph level
    - how deep is aphrodites garden
  source: dungeon.def|dungeon.lua; nymph.des

- title: The storerooms level
  aliases:
    - storerooms
  games: slashem
  lead: The storerooms level is on dungeon level 19 to 26, in 66% of games. It has three layouts, each with a chest and an engraved warning to keep off.
  asks:
    - what level are the storerooms
    - what is the storeroom level
    - is the storeroom level guaranteed
    - property of the wizard do not touch
    - danger cursed items do not touch
    - begone keep off shoo
  source: dungeon.def|dungeon.lua; stor-1.des; stor-2.des; stor-3.des

- title: The Guild of Disgruntled Adventurers
  aliases:
    - Guild
    - adventurers' guild
  games: slashem
  lead: The Guild is on dungeon level 26 to 31, in half of all games. It holds about 36 player monsters, two for nearly every role.
  asks:
    - where is the guild of disgruntled adventurers
    - level full of player monsters
    - is the guild guaranteed
    - what is in the adventurers guild
    - how deep is the guild
    - why are there valkyries and wizards on this level
  source: dungeon.def|dungeon.lua; guild.des

- title: Frankenstein's Lab
  aliases:
    - Frankenstein level
  games: slashem
  lead: Frankenstein's Lab is an optional level up a second up staircase in Gehennom, 3 to 12 levels below the Castle. It holds Doctor Frankenstein, his Monster, flesh golems, genetic engineers and quantum mechanics.
  asks:
    - where is frankensteins lab
    - what is in frankensteins lab
    - where is doctor frankenstein
    - these gehennom upstairs didnt go to vlad
    - is frankensteins lab optional
    - what level is the lab branch
  source: dungeon.def|dungeon.lua; frnknstn.des

- title: The Gnome King's level
  aliases:
    - Ruggo's level
  games: slashem
  lead: The Gnome King's level is the bottom of the Gnomish Mines, one below Mines' End, on dungeon level 10 to 13. It holds Ruggo, about 30 gnomes and gnome warriors, and a luckstone.
  asks:
    - where is ruggo
    - what is below mines end
    - what is on the gnome kings level
    - why are there stairs down at mines end
    - how deep is ruggo the gnome king
    - is there a second luckstone in the slashem mines
  source: dungeon.def|dungeon.lua; mines.des

- title: How often monsters appear
  aliases: [monster generation, spawn rate]
  games: core
  lead: A new monster appears on your level about once in 70 turns, without end. That rises to once in 50 below the Castle's depth, and once in 25 after you kill the Wizard of Yendor or do the invocation.
  asks:
    - do monsters respawn
    - how often do monsters spawn
    - can i clear a level for good
    - do new monsters keep appearing
  source: allmain.c moveloop|maybe_generate_rnd_mon

- title: Which monsters appear
  aliases: [monster difficulty]
  games: core
  lead: A random monster's difficulty is at most the average of the depth and your experience level, and at least a sixth of the depth. So both going down and gaining levels bring harder monsters.
  facts:
    - With the Amulet, the deepest level that you have reached counts as the depth.
    - 5.0.0: A ring of aggravate monster doubles the depth that counts, up to 50.
  asks:
    - what determines monster difficulty
    - do monsters get harder as i level up
    - does my level affect which monsters spawn
    - do monsters scale with my level
  source: makemon.c rndmonst|rndmonst_adj; dungeon.c level_difficulty

- title: Darkness in the Mines
  games: core
  lead: A level of the Mines is lit or dark as a whole. Down to depth 9 it is nearly always lit, and below that more often dark the deeper it is. In the dark you see only adjacent squares, unless you carry a lit lamp or candle.
  facts:
    - Infravision shows warm monsters in the dark.
  asks:
    - why are the mines dark
    - how do i see in the dark
    - are the gnomish mines lit
    - do i need a light source for the mines
    - why is this level dark
  source: mkmap.c mkmap; mines.des|minefill.lua; vision.c vision_recalc

- title: Peaceful gnomes and dwarves
  games: core
  lead: If you are a dwarf or a gnome, the gnomes and dwarves of the Mines are peaceful. Gnomes are always hostile to a human, and dwarves to an orc. Otherwise one is often peaceful if it shares your alignment.
  facts:
    - Dwarves are lawful and gnomes neutral. Their zombies and mummies are always hostile.
  asks:
    - why are the gnomes peaceful
    - are dwarves in the mines hostile
    - are the mines easier as a dwarf
    - why are some dwarves peaceful
    - will gnomes attack me if i am a gnome
    - who is friendly in the mines
  source: makemon.c peace_minded

- title: Traps in the Mines
  games: core
  lead: An ordinary level of the Mines is made with six random traps, anywhere on its open floor. Searching (s) can find one next to you.
  asks:
    - are there traps in the mines
    - how many traps do the mines have
    - why do i keep hitting traps in the gnomish mines
    - are the mines full of traps
  source: mines.des|minefill.lua; detect.c dosearch0

- title: Optional branches
  games: core
  lead: Sokoban and the Gnomish Mines are side branches, and you can skip them or come back later. The way down goes on in the main dungeon.
  asks:
    - can i skip sokoban
    - do i have to do sokoban
    - are the mines optional
    - do i need to finish the mines
    - is sokoban required to win
  source: dungeon.def|dungeon.lua

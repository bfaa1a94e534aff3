- text:
    - You hear bubbling water.
    - You hear water falling on coins.
    - You hear the splashing of a naiad.
    - You hear a soda fountain!
  games: core
  means: This level has a fountain.
  source: sounds.c dosounds

- text:
    - You hear a slow drip.
    - You hear a gurgling noise.
    - You hear dishes being washed!
  games: core
  means: This level has a sink.
  source: sounds.c dosounds

- text: You hear someone counting money.
  games: 3.4.3 3.6.7 slashem
  means: 'This level has a vault with gold in it: a closed 2 by 2 room, reached by digging or teleporting. A guard comes after 30 turns inside.'
  source: sounds.c dosounds

- text: You hear someone counting gold coins.
  games: 5.0.0
  means: 'This level has a vault with gold in it: a closed 2 by 2 room, reached by digging or teleporting. A guard comes after 30 turns inside.'
  source: sounds.c dosounds

- text: You hear the quarterback calling the play.
  games: core
  means: 'This level has a vault with gold in it: a closed 2 by 2 room, reached by digging or teleporting. A guard comes after 30 turns inside.'
  source: sounds.c dosounds

- text: You hear someone searching.
  games: core
  means: This level has a vault, and its gold is gone.
  source: sounds.c dosounds

- text:
    - You hear the footsteps of a guard on patrol.
    - You hear Ebenezer Scrooge!
  games: core
  means: 'This level has a vault: a closed 2 by 2 room, usually full of gold, reached by digging or teleporting. A guard comes after 30 turns inside.'
  source: sounds.c dosounds

- text:
    - You hear someone cursing shoplifters.
    - You hear the chime of a cash register.
    - You hear Neiman and Marcus arguing!
  games: core
  means: This level has a shop, with its shopkeeper in it. It does not mean that anyone stole anything.
  source: sounds.c dosounds

- text:
    - You hear the tones of courtly conversation.
    - You hear a sceptre pounded in judgment.
    - You hear Queen Beruthiel's cats!
    - Someone shouts "Off with {any} head!"
  games: core
  means: This level has a throne room, full of monsters that are mostly asleep until you enter.
  source:
    3.4.3 3.6.7 slashem: sounds.c dosounds
    5.0.0: sounds.c throne_mon_sound

- text:
    - You hear mosquitoes!
    - You smell marsh gas!
    - You hear Donald Duck!
  games: core
  means: 'This level has a swamp: a room of pools, which can hold eels that drown you.'
  source: sounds.c dosounds

- text: You hear a low buzzing.
  games: core
  means: 'This level has a beehive: poisonous killer bees, their queen and royal jelly. Right after kicking a tree, it only warns that trees can hold bees.'
  source:
    3.4.3 3.6.7 slashem: sounds.c dosounds; dokick.c dokick
    5.0.0: sounds.c beehive_mon_sound; dokick.c kick_nondoor

- text:
    - You hear an angry drone.
    - You hear bees in your (nonexistent) bonnet!
    - You hear bees in your bonnet!
  games: core
  means: 'This level has a beehive: poisonous killer bees, their queen and royal jelly.'
  source:
    3.4.3 3.6.7 slashem: sounds.c dosounds
    5.0.0: sounds.c beehive_mon_sound

- text:
    - You suddenly realize it is unnaturally quiet.
    - The hair on the back of your neck stands up.
    - The hair on your head seems to stand up.
  games: core
  means: This level has a graveyard, full of sleeping undead.
  source:
    3.4.3 3.6.7 slashem: sounds.c dosounds
    5.0.0: sounds.c dosounds; sounds.c morgue_mon_sound

- text:
    - You hear blades being honed.
    - You hear loud snoring.
    - You hear dice being thrown.
    - You hear General MacArthur!
  games: core
  means: This level has a barracks, full of soldiers.
  source: sounds.c dosounds

- text:
    - You hear a sound reminiscent of an elephant stepping on a peanut.
    - You hear a sound reminiscent of a seal barking.
  games: core
  means: 'This level has a zoo: a room of sleeping monsters, each on a pile of gold.'
  source:
    3.4.3 3.6.7 slashem: sounds.c dosounds
    5.0.0: sounds.c zoo_mon_sound

- text: You hear Doctor Dolittle!
  games: 3.6.7 5.0.0
  means: 'This level has a zoo: a room of sleeping monsters, each on a pile of gold.'
  source:
    3.6.7: sounds.c dosounds
    5.0.0: sounds.c zoo_mon_sound

- text: You hear Doctor Doolittle!
  games: 3.4.3 slashem
  means: 'This level has a zoo: a room of sleeping monsters, each on a pile of gold.'
  source: sounds.c dosounds

- text:
    - You hear someone praising {god}.
    - You hear someone beseeching {god}.
    - You hear an animal carcass being offered in sacrifice.
    - You hear a strident plea for donations.
  games: 3.6.7 5.0.0
  means: This level has a temple with its priest. A god named is the altar's, unless you are hallucinating.
  source:
    3.6.7: sounds.c dosounds
    5.0.0: sounds.c temple_priest_sound

- text:
    - You hear a strange wind.
    - You hear convulsive ravings.
    - You hear snoring snakes.
    - You hear someone say "No more woodchucks!"
    - You hear a loud ZOT!
  games: core
  means: This is the Oracle's level. The way up to Sokoban is on the level below.
  source:
    3.4.3 3.6.7 slashem: sounds.c dosounds
    5.0.0: sounds.c oracle_sound

- text:
    - You hear someone complaining about the prices.
    - 'Somebody whispers: "Food rations? Only 900 zorkmids."'
    - You feel like searching for more gold.
  games: slashem
  means: This level has the portal to the black market.
  source: sounds.c dosounds

- text:
    - You hear screaming in the distance!
    - You hear a door creak ominously.
    - You hear hard breathing just a few steps behind you!
    - You hear dragging footsteps coming closer!
    - You hear anguished moaning and groaning coming out of the walls!
    - You hear mad giggling directly behind you!
    - You smell rotting corpses.
    - You smell chloroform!
    - You feel ice cold fingers stroking your neck.
    - You feel a ghostly touch caressing your face.
    - You feel somebody dancing on your grave.
    - You feel something breathing down your neck.
    - You feel as if the walls were closing in on you.
    - You just stepped on something squishy.
  games: slashem
  means: Only the atmosphere of Nightmare's level, the Lawful Quest. Nothing is happening to you.
  source: sounds.c dosounds

- text: You hear a door open.
  games: core
  means: A monster that can open doors opened one out of your sight.
  source:
    3.4.3 3.6.7 slashem: monmove.c m_move
    5.0.0: monmove.c postmov

- text: You hear a door unlock and open.
  games: core
  means: A monster with a key, or a unique such as the Wizard or a Rider, opened a locked door out of your sight.
  source:
    3.4.3 3.6.7 slashem: monmove.c m_move
    5.0.0: monmove.c postmov

- text: You hear a door crash open.
  games: core
  means: A giant, or a like monster, smashed a door out of your sight.
  source:
    3.4.3 3.6.7 slashem: monmove.c m_move
    5.0.0: monmove.c postmov

- text: You feel an unexpected draft.
  games: core
  means: A tunneling monster, such as a dwarf or rock mole, dug through a door somewhere on this level.
  source:
    3.4.3 slashem: dig.c mdig_tunnel
    3.6.7 5.0.0: dig.c draft_message

- text: You hear crashing rock.
  games: core
  means: A tunneling monster, such as a dwarf, rock mole or umber hulk, dug through a wall on this level.
  source: dig.c mdig_tunnel

- text:
    - You hear some noises.
    - You hear some noises in the distance.
  games: core
  means: Monsters are fighting out of your sight, most often your pet and something else.
  source: mhitm.c noises

- text:
    - You hear an explosion.
    - You hear an explosion in the distance.
  games: core
  means: Something exploded out of your sight, such as a sphere or a light attacking another monster.
  source: mhitm.c noises; mon.c corpse_chance

- text: You hear a blast.
  games: core
  means: Something exploded out of your sight, such as a gas spore or a fireball.
  source:
    vanilla: explode.c explode
    slashem: explode.c do_explode

- text: You hear a zap and an explosion nearby.
  games: 3.6.7 5.0.0
  means: A monster's cursed wand blew up as it zapped.
  source: muse.c precheck

- text: You hear a chugging sound.
  games: core
  means: A monster that you cannot see drank a potion, such as healing, speed, invisibility or gain level.
  source: muse.c mquaffmsg

- text: You hear {monster} reading {item}.
  games: 3.4.3 3.6.7 slashem
  means: A monster that you cannot see read a scroll, such as teleportation, create monster or earth.
  source: muse.c mreadmsg

- text: You hear {monster} incant {any}.
  games: 5.0.0
  means: A monster that you cannot see read a scroll, such as teleportation, create monster or earth.
  source: muse.c mreadmsg

- text: You hear a horn being played.
  games: 3.4.3 slashem
  means: A monster that you cannot see blew a fire or frost horn.
  source: muse.c use_offensive

- text:
    - You hear a horn being played nearby.
    - You hear a horn being played in the distance.
  games: 3.6.7 5.0.0
  means: A monster that you cannot see blew a fire or frost horn.
  source: muse.c mplayhorn

- text: You hear {any} crash through the {surface}.
  games: core
  means: A monster that you cannot see escaped downward with a wand of digging. It left a hole.
  source: muse.c use_defensive

- text:
    - You hear drinking.
    - You hear chewing.
  games: core
  means: A monster out of your sight is curing its stoning, with acid or a lizard or acidic corpse.
  source: muse.c mon_consume_unstone

- text: You hear a crunching sound.
  games: core
  means: A metal eater, such as a rock mole, rust monster or xorn, ate a metal item out of your sight.
  source: mon.c meatmetal

- text:
    - You hear a slurping sound.
    - You hear several slurping sounds.
  games: core
  means: A gelatinous cube ate or engulfed items out of your sight. Its touch paralyzes, so do not melee it without free action.
  source: mon.c meatobj

- text: You hear a masticating sound.
  games: 5.0.0
  means: A corpse eater, such as a purple worm, ate a corpse out of your sight.
  source: mon.c meatcorpse

- text: You hear a faint sloshing sound.
  games: 3.6.7 5.0.0
  means: Two globs of pudding, ooze or slime merged out of your sight.
  source: mkobj.c pudding_merge_message

- text:
    - You hear a cracking sound.
    - You hear a ripping sound.
    - You hear a thud.
    - You hear a clank.
  games: core
  means: A monster out of your sight changed form and broke or dropped its armor. A shapeshifter, werecreature or polymorph trap is likely on this level.
  source: worn.c mon_break_armor

- text: You hear a loud crash!
  games: core
  means: A rolling boulder hit another boulder out of your sight.
  source: trap.c launch_obj

- text: You hear a monster behind {item}.
  games: core
  means: Something is on the far side of the boulder, so you cannot push it. Wait for it to move, or throw or zap past the boulder.
  source:
    3.4.3 3.6.7 slashem: hack.c moverock
    5.0.0: hack.c moverock_core

- text:
    - You hear a splash.
    - You hear a sizzling splash.
  games: core
  means: Something, usually a boulder, fell into water out of your sight; if it sizzles, into lava.
  source: do.c boulder_hits_pool

- text: You hear a swoosh.
  games: core
  means: A wand of locking or wizard lock hid a doorway on the Rogue level, out of your sight.
  source: lock.c doorlock

- text: You hear a crashing sound.
  games: core
  means: Striking or force bolt broke a door out of your sight.
  source: lock.c doorlock

- text: You hear a crumbling sound.
  games: 3.6.7 5.0.0
  means: Striking or force bolt broke a boulder or statue out of your sight.
  source: zap.c bhito

- text: You hear scratching noises.
  games: 5.0.0
  means: A buried zombie is digging itself out close by.
  source: do.c revive_corpse

- text: You hear gears turning and chains rattling.
  games: 3.6.7 5.0.0
  means: A drawbridge was lowered out of your sight.
  source: dbridge.c open_drawbridge

- text: You hear chains rattling and gears turning.
  games: 3.6.7 5.0.0
  means: A drawbridge was raised out of your sight.
  source: dbridge.c close_drawbridge

- text:
    - You hear a loud *SPLASH*!
    - You hear a loud *CRASH*!
  games: core
  means: A drawbridge was destroyed out of your sight.
  source: dbridge.c destroy_drawbridge

- text:
    - You hear smashing and crushing.
    - You hear a crushing sound.
  games: core
  means: A moving drawbridge crushed items or a monster.
  source: dbridge.c close_drawbridge; dbridge.c do_entity

- text: You hear a rumbling noise.
  games: core
  means: Thunder on the Plane of Air.
  source: timeout.c do_storms

- text:
    - You hear a muffled shatter.
    - You hear a muffled cracking.
  games: core
  means: Something fragile, such as a potion or an egg, broke inside a container that was kicked or thrown. Unlock boxes instead of kicking them.
  source: dokick.c container_impact_dmg

- text: Welcome to David's treasure zoo!
  games: core
  means: 'You entered a zoo: every square has a sleeping monster and gold. Without stealth, they start to wake. Fight from the doorway.'
  source: hack.c check_special_room

- text:
    - It looks rather muddy down here.
    - It feels rather humid down here.
  games: core
  means: You entered a swamp. Its pools can hold eels, which can drown you from the next square.
  source: hack.c check_special_room

- text: You enter an opulent throne room!
  games: core
  means:
    3.4.3 3.6.7 slashem: A room full of sleeping monsters, with a throne and a chest. Without stealth, they start to wake.
    5.0.0: A room full of sleeping monsters, with a throne and a chest. Without stealth, they start to wake. With no "throne" in the line, it is gone.
  source: hack.c check_special_room

- text: You enter an opulent room!
  games: 5.0.0
  means: A room full of sleeping monsters, with a throne and a chest. Without stealth, they start to wake. With no "throne" in the line, it is gone.
  source: hack.c check_special_room

- text: You enter a leprechaun hall!
  games: core
  means: A room of sleeping leprechauns on gold. They steal gold and teleport, so put yours in a bag or drop it first.
  source: hack.c check_special_room

- text:
    - You have an uncanny feeling...
    - '{any} away!  {any} away!'
  games: core
  means: You entered a graveyard, full of sleeping undead, with boxes and graves. "Run away!" means that it is the midnight hour, when undead do double damage.
  source: hack.c check_special_room

- text: You enter a giant beehive!
  games: core
  means: A room of killer bees and a queen, with royal jelly. Their stings can kill outright without poison resistance.
  source: hack.c check_special_room

- text: You enter a disgusting nest!
  games: core
  means: A cockatrice nest. Touching one, or its corpse, with bare skin turns you to stone. The statues hold items.
  source: hack.c check_special_room

- text: You enter an anthole!
  games: core
  means: A room full of one kind of ant, with food on the floor. Soldier ants are fast and poisonous.
  source: hack.c check_special_room

- text: You enter a military barracks!
  games: core
  means: A room full of soldiers, with boxes. They may carry attack wands.
  source: hack.c check_special_room

- text: You enter an abandoned barracks.
  games: core
  means: A barracks with no soldiers left in it.
  source: hack.c check_special_room

- text: '"{any}, welcome to Delphi!"'
  games: core
  means: The Oracle's room. Chat with her to buy a consultation. The way up to Sokoban is on the level below.
  source: hack.c check_special_room

- text: '"You''re in Delphi, {any}."'
  games: 3.6.7 5.0.0
  means: The Oracle's room. Chat with her to buy a consultation. The way up to Sokoban is on the level below.
  source: hack.c check_special_room

- text: You enter a smelly zoo!
  games: slashem
  means: A zoo full of animals.
  source: hack.c check_special_room

- text: You enter a giant throne room!
  games: slashem
  means: A throne room full of giants.
  source: hack.c check_special_room

- text: You enter a dragon lair...
  games: slashem
  means: A room full of dragons, on gold.
  source: hack.c check_special_room

- text: You enter an abandoned store...
  games: slashem
  means: A room of hostile monsters that look like food, such as killer food rations and bad eggs.
  source: hack.c check_special_room

- text: You enter a pit of screaming lemures!
  games: slashem
  means: A room full of lemures.
  source: hack.c check_special_room

- text: You enter a strange hive!
  games: slashem
  means: A hive of migos.
  source: hack.c check_special_room

- text: You enter a room full of fungi!
  games: slashem
  means: 'A fungus farm: molds, jellies and puddings, many with passive attacks. Deep down, it can hold green slimes.'
  source: hack.c check_special_room

- text:
    - You feel a strange vibration under your feet.
    - You feel a strange vibration beneath you.
    - You feel a strange vibration beneath {monster}.
  games: core
  means: This is the vibrating square. To open the way to the Sanctum here, light the Candelabrum with 7 candles, ring the Bell, then read the Book of the Dead. None may be cursed.
  source: hack.c invocation_message

- text: You're picking up good vibrations!
  games: slashem
  means: This is the vibrating square. To open the way to the Sanctum here, light the Candelabrum with 7 candles, ring the Bell, then read the Book of the Dead. None may be cursed.
  source: hack.c invocation_message

- text:
    - The floor shakes violently under you!
    - The walls around you begin to bend and crumble!
    - You are standing at the top of a stairwell leading down!
  games: core
  means: The invocation worked, and the stairs lead to Moloch's Sanctum. A moat and fire traps now ring you.
  source: mklev.c mkinvokearea

- text:
    - You have a sense of deja vu.
    - You feel like you've been here before.
    - This place looks familiar...
    - This place seems familiar...
    - Whoa!  Everything looks different.
    - Whoa!  Everything seems different.
    - You are surrounded by twisty little passages, all alike.
    - Gee, this looks like uncle Conan's place...
    - Gee, this seems like uncle Conan's place...
  games: core
  means:
    3.4.3 3.6.7 slashem: You are back on a level that amnesia made you forget. It is not a sign of bones.
    5.0.0: This is a bones level left by a character with your name. Expect their ghost, mostly cursed gear and whatever killed them.
  source:
    3.4.3 3.6.7 slashem: do.c goto_level
    5.0.0: do.c familiar_level_msg

- text: You enter what seems to be an older, more primitive world.
  games: core
  means: 'This is the Rogue level, drawn with the old game''s symbols: stairs are %, armor is a bracket, food is :, gold is *. Monsters here leave no corpses.'
  source: do.c goto_level

- text:
    - You arrive at the Valley of the Dead...
    - The odor of burnt flesh and decay pervades the air.
    - You hear groans and moans everywhere.
  games: core
  means: The first level of Gehennom, full of undead. From here down, prayer does not work and may anger your god.
  source: do.c goto_level

- text: It is hot here.  You smell smoke...
  games: 3.4.3 3.6.7 slashem
  means: You are in Gehennom, where prayer does not work and may anger your god. The heat itself does no harm.
  source: do.c goto_level

- text:
    - You smell smoke...
    - You sense smoke...
  games: 5.0.0
  means: You are in Gehennom, where prayer does not work and may anger your god. The heat itself does no harm.
  source: do.c hellish_smoke_mesg

- text:
    - It is hot here.
    - It is cold here.
    - The heat is gone.
    - You are out of the cold.
  games: 5.0.0
  means: This level's temperature differs from the last one's. It does no damage to you, but potions dropped on hot ground can shatter.
  source: do.c hellish_smoke_mesg; do.c temperature_change_msg

- text: The heat and smoke are gone.
  games: core
  means:
    3.4.3 3.6.7 slashem: You have left Gehennom for Vlad's Tower, where you can pray.
    5.0.0: You have left the hot levels of Gehennom.
  source:
    3.4.3 3.6.7 slashem: do.c goto_level
    5.0.0: do.c temperature_change_msg

- text: You have penetrated a high security area!
  games: 3.6.7 5.0.0
  means: 'This is Fort Ludios, and the alarm wakes everything: soldiers, dragons, a zoo and Croesus. The portal back is where you stand.'
  source: do.c goto_level

- text: You penetrated a high security area!
  games: 3.4.3 slashem
  means: 'This is Fort Ludios, and the alarm wakes everything: soldiers, dragons, a zoo and Croesus. The portal back is where you stand.'
  source: do.c goto_level

- text: A mysterious force momentarily surrounds you...
  games: vanilla
  means:
    3.4.3 3.6.7: 'Climbing in Gehennom with the Amulet fails 1 time in 4: you land elsewhere on this level, or lower by up to 3 levels if lawful, 2 if neutral, 1 if chaotic.'
    5.0.0: 'Climbing in Gehennom with the Amulet fails up to 1 time in 4: you land elsewhere on this level, or lower by up to 3 levels if lawful, 2 if neutral, 1 if chaotic. It gets rarer as it happens.'
  source: do.c goto_level

- text: A mysterious force prevents you from descending.
  games: core
  means:
    vanilla: Your Quest leader has not yet sent you down. Talk to them at experience level 14 or more, with an alignment record of 20 (piously) and your original alignment.
    slashem: Your Quest leader has not yet sent you down. Talk to them at experience level 10 or more, with an alignment record of 20 (piously) and your original alignment.
  source: do.c goto_level; quest.h

- text:
    - '{item} feels hot!'
    - '{item} feels very warm.'
    - '{item} feels warm.'
  games: core
  means: 'The Amulet of Yendor, worn or wielded, senses a magic portal: hot is within 3 squares, very warm within 8, warm within 12.'
  source: wizard.c amulet

- text:
    - Well done, mortal!
    - But now thou must face the final Test...
    - Prove thyself worthy or perish!
  games: core
  means: This is the Plane of Earth, and there is no way back. Find the magic portal on each of Earth, Air, Fire and Water; the Amulet, worn or wielded, grows warm near it.
  source:
    3.4.3 3.6.7 slashem: endgame.des
    5.0.0: earth.lua

- text:
    - What a strange feeling!
    - You notice that there is no gravity here.
  games: core
  means: This is the Plane of Air. You can barely move without levitation or flying. Find the magic portal to Fire.
  source:
    3.4.3 3.6.7 slashem: endgame.des
    5.0.0: air.lua

- text: You find yourself suspended in an air bubble surrounded by water.
  games: core
  means: This is the Plane of Water. The portal to the Astral Plane drifts in one of the bubbles. Entering the water wets your pack and can drown you.
  source:
    3.4.3 3.6.7 slashem: endgame.des
    5.0.0: water.lua

- text:
    - You arrive on the Astral Plane!
    - You sense alarm, hostility, and excitement in the air!
  games: core
  means: The last level. Offer the Amulet on the high altar of your own alignment, one of three. Each is guarded by a Rider.
  source:
    3.4.3 3.6.7 slashem: endgame.des
    5.0.0: astral.lua

- text: You hear the sounds of civilization.
  games: slashem
  means: This level is the Mall, a town with many shops.
  source: mall-1.des

- text: You hear the roar of the sea. That can't be right....
  games: slashem
  means: This is the Sunless Sea, a level mostly of water.
  source: sea.des

- text:
    - You again sense {monster} pleading for help.
    - You again sense {monster} demanding your attendance.
  games: 5.0.0
  means: This level has the magic portal to your Quest, hidden in one of its rooms. Your leader accepts you at experience level 14 with an alignment record of 20.
  source: quest.lua; quest.h

- text: Kaboom!!!  Boom!!  Boom!!
  games: core
  means: 'Thunder while you are in a cloud on the Plane of Air: you are helpless for a few turns. Keep out of the clouds.'
  source: timeout.c do_storms

- text: Beware, there will be no return!  Still climb?
  games: 3.6.7 5.0.0
  means: These stairs leave the dungeon. Without the real Amulet of Yendor, climbing them ends your game. With it, you go to the Plane of Earth.
  source: do.c doup

- text: Beware, there will be no return! Still climb?
  games: 3.4.3 slashem
  means: These stairs leave the dungeon. Without the real Amulet of Yendor, climbing them ends your game. With it, you go to the Plane of Earth.
  source: do.c doup

- text:
    - Your load is too heavy to climb the stairs.
    - Your load is too heavy to climb the ladder.
  games: core
  means: You cannot go up while Stressed or worse. Drop something.
  source: do.c doup

- text: '{item} won''t roll diagonally on this {surface}.'
  games: core
  means: 'In Sokoban, boulders can be pushed only in straight lines. Trying costs nothing, unless a "However" line follows and you move onto the boulder''s square: that costs 1 Luck.'
  source:
    3.4.3 3.6.7 slashem: hack.c moverock
    5.0.0: hack.c moverock_core

- text: You don't have enough leverage to push {item}.
  games: core
  means: You cannot push a boulder while levitating, or on the Plane of Air.
  source:
    3.4.3 3.6.7 slashem: hack.c moverock
    5.0.0: hack.c moverock_core

- text: You try to move {item}, but in vain.
  games: core
  means: A wall, a door or another boulder blocks it. Striking, force bolt or a pick-axe breaks it, which in Sokoban costs 1 Luck.
  source:
    3.4.3 3.6.7 slashem: hack.c moverock
    5.0.0: hack.c cannot_push_msg

- text: Perhaps that's why you cannot move it.
  games: core
  means: A monster is on the far side of the boulder. Wait for it to move, or throw or zap past the boulder.
  source:
    3.4.3 3.6.7 slashem: hack.c moverock
    5.0.0: hack.c moverock_core

- text: You sense movement on the other side.
  games: core
  means: The corpse of a Rider or the Wizard of Yendor lay behind the boulder, and has revived.
  source:
    3.4.3 3.6.7 slashem: hack.c moverock
    5.0.0: hack.c moverock_core

- text: You cannot get your hand around this {item}.
  games: core
  means: Boulders cannot be picked up in Sokoban.
  source: pickup.c lift_object

- text:
    - You squeeze yourself against the boulder.
    - You squeeze yourself over the boulder.
  games: 5.0.0
  means: You moved onto the boulder's square without pushing it. In Sokoban, that costs 1 Luck.
  source: hack.c moverock_core

- text: The {surface} here is too hard to dig in.
  games: core
  means: This spot cannot be dug, or this level cannot be dug through, as at the bottom of a branch.
  source: dig.c dighole

- text:
    - As you dig, the hole fills with water!
    - As you dig, the hole fills with lava!
  games: core
  means: You dug next to water or lava, and it flooded the hole. Unless you fly or levitate, you fall in.
  source: dig.c dighole

- text: '"Wilt thou settle for a minor consultation?" ({number} {any})'
  games: core
  means: The Oracle sells a true rumor. Answer no to be offered a major consultation, a longer hint. Your first of either kind gives some experience.
  source: rumors.c doconsult

- text: '{monster} demands {number} {any} for safe passage.'
  games: core
  means: A demon lord wants a share of the gold in your open inventory. Pay in full and he leaves for good; refuse and he attacks. Gold in a bag is not counted, but with next to none in the open he attacks without asking.
  source: minion.c demon_talk

- text:
    - '{monster} vanishes, laughing about cowardly mortals.'
    - '{monster} scowls at you menacingly, then vanishes.'
  games: core
  means: The demon lord took your bribe, and is gone for good.
  source: minion.c demon_talk

- text: '{monster} looks very angry.'
  games: core
  means:
    3.4.3 3.6.7 slashem: The demon lord will take no bribe, as you wield Excalibur. He attacks.
    5.0.0: The demon lord will take no bribe, as you wield Excalibur or Demonbane. He attacks.
  source: minion.c demon_talk

- text: You feel tension building.
  games: 5.0.0
  means: The demon lord will take no bribe, as you wield Excalibur or Demonbane. He attacks.
  source: minion.c demon_talk

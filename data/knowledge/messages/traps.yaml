- text: An arrow shoots out at you!
  games: core
  means: "You stepped on an arrow trap, which fires one ordinary arrow each time. Walk around it, or #untrap it for arrows."
  source:
    3.4.3 3.6.7 slashem: trap.c dotrap
    5.0.0: trap.c trapeffect_arrow_trap

- text: A little dart shoots out at you!
  games: core
  means:
    3.4.3 3.6.7 slashem: "You stepped on a dart trap. 1 dart in 6 is poisoned, which can lower Constitution or, rarely, kill outright without poison resistance. Walk around it, or #untrap it for darts."
    5.0.0: "You stepped on a dart trap. 1 dart in 6 is poisoned, which can lower Constitution or, rarely, do 10 to 30 damage without poison resistance. Walk around it, or #untrap it for darts."
  source:
    3.4.3 3.6.7 slashem: trap.c dotrap
    5.0.0: trap.c trapeffect_dart_trap

- text: The dart was poisoned!
  games: 3.6.7 5.0.0
  means:
    3.6.7: A poisoned dart hit you. Without poison resistance it can hurt, lower Constitution or, rarely, kill outright.
    5.0.0: A poisoned dart hit you. Without poison resistance it can hurt, lower Constitution or, rarely, do 10 to 30 damage.
  source:
    3.6.7: trap.c dotrap; attrib.c poisoned
    5.0.0: trap.c trapeffect_dart_trap; attrib.c poisoned

- text: You hear a loud click!
  games: core
  means: The arrow trap that you stepped on is out of arrows, and is gone.
  source:
    3.4.3 3.6.7 slashem: trap.c dotrap
    5.0.0: trap.c trapeffect_arrow_trap

- text: You hear a soft click.
  games: core
  means: The dart trap that you stepped on is out of darts, and is gone.
  source:
    3.4.3 3.6.7 slashem: trap.c dotrap
    5.0.0: trap.c trapeffect_dart_trap

- text: A trap door in the {surface} opens and {item} falls on your head!
  games: core
  means: "You stepped on a falling rock trap: 2d6 damage, or 2 with a hard helmet. It can fire again, so walk around it."
  source:
    3.4.3 3.6.7 slashem: trap.c dotrap
    5.0.0: trap.c trapeffect_rocktrap

- text: A trap door in the {surface} opens, but nothing falls out!
  games: core
  means: The falling rock trap is out of rocks, and is gone.
  source:
    3.4.3 3.6.7 slashem: trap.c dotrap
    5.0.0: trap.c trapeffect_rocktrap

- text: Fortunately, you are wearing a hard helmet.
  games: core
  means: Your hard helmet cut the damage from a falling object to a few points.
  source:
    3.4.3 3.6.7 slashem: trap.c dotrap
    5.0.0: trap.c trapeffect_rocktrap

- text: Your {item} does not protect you.
  games: core
  means: Your headgear is soft, so a falling object did full damage. A metal helmet would have cut it.
  source:
    3.4.3 3.6.7 slashem: trap.c dotrap
    5.0.0: trap.c trapeffect_rocktrap

- text: A board beneath you squeaks loudly.
  games: 3.4.3 slashem
  means: You stepped on a squeaky board, which does no damage but wakes monsters nearby.
  source: trap.c dotrap

- text:
    - A board beneath you squeaks {any} loudly.
    - A board beneath you vibrates.
  games: 3.6.7 5.0.0
  means: You stepped on a squeaky board, which does no damage but wakes monsters nearby.
  source:
    3.6.7: trap.c dotrap
    5.0.0: trap.c trapeffect_sqky_board

- text:
    - You notice a loose board below you.
    - You notice a crease in the linoleum.
  games: core
  means: You floated or flew over a squeaky board, without setting it off.
  source:
    3.4.3 3.6.7 slashem: trap.c dotrap
    5.0.0: trap.c trapeffect_sqky_board

- text: You hear a distant squeak.
  games: 3.4.3 slashem
  means: A monster out of sight stepped on a squeaky board, waking others near it.
  source: trap.c mintrap

- text:
    - You hear {any} squeak nearby.
    - You hear {any} squeak in the distance.
  games: 3.6.7 5.0.0
  means: A monster out of sight stepped on a squeaky board, waking others near it. The note tells boards apart, and has nothing to do with the castle's tune.
  source:
    3.6.7: trap.c mintrap
    5.0.0: trap.c trapeffect_sqky_board

- text:
    - A bear trap closes on your foot!
    - Your bear trap closes on your foot!
  games: core
  means:
    3.4.3 slashem: You are held in a bear trap. Move diagonally to get out in 4 to 7 tries; straight moves take five times as long. You can still fight.
    5.0.0: You are held in a bear trap, with 2d4 damage and a wounded leg unless you wear iron footwear. Move diagonally to get out in 4 to 7 tries; straight moves take five times as long. You can still fight.
    3.6.7: You are held in a bear trap, with 2d4 damage and a wounded leg. Move diagonally to get out in 4 to 7 tries; straight moves take five times as long. You can still fight.
  source:
    3.4.3 3.6.7 slashem: trap.c dotrap
    5.0.0: trap.c trapeffect_bear_trap

- text: You are caught in a bear trap.
  games: core
  means: "You are still held. Keep moving diagonally: each such try counts, against 1 in 5 straight ones, and it takes 4 to 7."
  source:
    3.4.3 slashem: hack.c domove
    3.6.7 5.0.0: hack.c trapmove

- text: You finally wriggle free.
  games: 3.6.7 5.0.0
  means: You are out of the bear trap, or the floor that held you. Your next move takes you off the square.
  source: hack.c trapmove

- text:
    - A bear trap closes harmlessly through you.
    - A bear trap closes harmlessly over you.
  games: core
  means: Your form is too small or not solid enough for a bear trap to hold.
  source:
    3.4.3 3.6.7 slashem: trap.c dotrap
    5.0.0: trap.c trapeffect_bear_trap

- text: You hear the roaring of an angry bear!
  games: core
  means: An owlbear or bugbear on this level was caught in a bear trap.
  source:
    3.4.3 3.6.7 slashem: trap.c mintrap
    5.0.0: trap.c trapeffect_bear_trap

- text: You hear the roaring of a confused bear!
  games: core
  means: An owlbear or bugbear on this level was caught in a web.
  source:
    3.4.3 3.6.7 slashem: trap.c mintrap
    5.0.0: trap.c trapeffect_web

- text: A cloud of gas puts you to sleep!
  games: core
  means: You stepped on a sleeping gas trap, and sleep for 1 to 25 turns. Sleep resistance prevents it.
  source:
    3.4.3 3.6.7 slashem: trap.c dotrap
    5.0.0: trap.c trapeffect_slp_gas_trap

- text: You are enveloped in a cloud of gas!
  games: core
  means: You stepped on a sleeping gas trap, but resist sleep or do not breathe, so it did nothing.
  source:
    3.4.3 3.6.7 slashem: trap.c dotrap
    5.0.0: trap.c trapeffect_slp_gas_trap

- text:
    - A gush of water hits you!
    - A gush of water hits you on the head!
    - A gush of water hits your left arm!
    - A gush of water hits your right arm!
  games: core
  means: You stepped on a rust trap. It can rust the iron helmet, shield, weapon, gloves or armor that it hits, and put out lamps. It does no damage unless you are an iron golem.
  source:
    3.4.3 3.6.7 slashem: trap.c dotrap
    5.0.0: trap.c trapeffect_rust_trap

- text: A tower of flame erupts from the {surface}!
  games: core
  means: "A fire trap, or now and then a magic trap: 2d4 damage and some maximum HP lost, unless you resist fire. Either way it can burn armor, scrolls, potions and spellbooks. It cures sliming."
  source: trap.c dofiretrap

- text: A tower of flame bursts from {item}!
  games: core
  means: "The container had a fire trap: 2d4 damage and some maximum HP lost, unless you resist fire. It can burn armor, scrolls, potions and spellbooks that you carry. The trap is now spent."
  source: trap.c dofiretrap

- text: A cascade of steamy bubbles erupts from {any}!
  games: core
  means: "A fire trap went off underwater: 1 to 3 damage, or none with fire resistance."
  source: trap.c dofiretrap

- text: You smell paper burning.
  games: core
  means: Fire burned scrolls or spellbooks on the floor where you stand.
  source: trap.c dofiretrap

- text:
    - You fall into a pit!
    - You fall into your pit!
  games: core
  means: "You fell in a pit: 1 to 6 damage, or 1 to 10 if it is spiked. Keep moving to climb out, which takes 2 to 7 turns. Levitation or flying avoids pits, except in Sokoban."
  source:
    3.4.3 3.6.7 slashem: trap.c dotrap
    5.0.0: trap.c trapeffect_pit

- text: You land on a set of sharp iron spikes!
  games: core
  means:
    3.4.3 3.6.7 slashem: "The pit is spiked: 1 to 10 damage, and 1 time in 6 poison, which can lower Strength or kill outright without poison resistance."
    5.0.0: "The pit is spiked: 1 to 10 damage, and 1 time in 6 poison, which can lower Strength or do 10 to 30 damage without poison resistance."
  source:
    3.4.3 3.6.7 slashem: trap.c dotrap
    5.0.0: trap.c trapeffect_pit

- text: The spikes were poisoned!
  games: core
  means:
    3.4.3 3.6.7 slashem: The pit's spikes poisoned you. Without poison resistance it hurts, lowers Strength or, 1 time in 8, kills outright.
    5.0.0: The pit's spikes poisoned you. Without poison resistance it hurts, lowers Strength or, 1 time in 8, does 10 to 30 damage and cuts maximum HP.
  source:
    3.4.3 slashem: trap.c dotrap; mon.c poisoned
    3.6.7: trap.c dotrap; attrib.c poisoned
    5.0.0: trap.c trapeffect_pit; attrib.c poisoned

- text:
    - You are still in a pit.
    - You've fallen, and you can't get up.
  games: core
  means: You are climbing out of a pit, which takes 2 to 7 tries. Keep moving. You can still fight.
  source:
    3.4.3 slashem: hack.c domove
    3.6.7 5.0.0: trap.c climb_pit

- text: You crawl to the edge of the pit.
  games: core
  means: You are out of the pit, and your next move takes you off its square.
  source:
    3.4.3 slashem: hack.c domove
    3.6.7 5.0.0: trap.c climb_pit

- text: Your leg gets stuck in a crevice.
  games: core
  means: A boulder on your pit's square slows your climb out. Keep trying.
  source:
    3.4.3 slashem: hack.c domove
    3.6.7 5.0.0: trap.c climb_pit

- text: "How pitiful.  Isn't that the pits?"
  games: core
  means: It is a joke for a pit viper or pit fiend falling into a pit.
  source:
    3.4.3 3.6.7 slashem: trap.c dotrap
    5.0.0: trap.c trapeffect_pit

- text: Air currents pull you down into {any}!
  games: core
  means: In Sokoban, pits and holes catch you even when levitating or flying. Fill them with boulders.
  source: trap.c dotrap

- text:
    - You escape {any} trap.
    - You escape a pit.
    - You escape a spiked pit.
    - You escape a web.
    - You escape a land mine.
    - You escape a hole.
    - You escape a squeaky board.
    - You escape a trap door.
  games: core
  means: You stepped on a known trap and did not set it off, as happens 1 time in 5. It is still there.
  source:
    3.4.3 3.6.7 slashem: trap.c dotrap; drawing.c
    5.0.0: trap.c dotrap; defsym.h

- text:
    - A trap door opens up under you!
    - There's a gaping hole under you!
  games: core
  means: You fall to a lower level, usually the next but sometimes several down, unless you levitate or fly. A pet comes only if it is adjacent. From the Castle you land in the Valley of the Dead.
  source: trap.c fall_through

- text:
    - You fall down a shaft!
    - You fall down a deep shaft!
    - You fall down a very deep shaft!
  games: 3.6.7 5.0.0
  means: "You fell more than one level: 2 for a shaft, 3 for a deep one, 4 or more for a very deep one. Check your depth, as monsters here are stronger."
  source: trap.c fall_through

- text: You don't fall in.
  games: core
  means: You stayed above the hole or trap door, because you levitate, fly or are held, or the level has no way down.
  source: trap.c fall_through

- text: You don't fit through.
  games: core
  means: Your form is too big to fall through a hole or trap door.
  source: trap.c fall_through

- text: You are jerked back by your pet!
  games: core
  means: Your leashed pet kept you from falling through.
  source: trap.c fall_through

- text:
    - You stumble into a spider web!
    - You are stuck to the web.
  games: core
  means: "You are stuck in a web. Keep moving to get free: 1 try at Strength 18, up to 3 at 12, more if weaker. Wielded Sting cuts it at once. You can still fight."
  source:
    3.4.3 slashem: trap.c dotrap; hack.c domove
    3.6.7: trap.c dotrap; hack.c trapmove
    5.0.0: trap.c trapeffect_web; hack.c trapmove

- text: You tear through a web!
  games: core
  means: You are strong enough to destroy the web without getting stuck.
  source:
    3.4.3 3.6.7 slashem: trap.c dotrap
    5.0.0: trap.c trapeffect_web

- text:
    - You disentangle yourself.
    - Sting cuts through the web!
  games: core
  means: You are free of the web.
  source:
    3.4.3 slashem: hack.c domove
    3.6.7 5.0.0: hack.c trapmove

- text:
    - You are caught in a magical explosion!
    - Your body absorbs some of the magical energy!
  games: core
  means: "A magic trap blew up, as 1 trigger in 30 does: 1 to 10 damage, +2 maximum energy and full energy. The trap is gone."
  source:
    3.4.3 3.6.7 slashem: trap.c dotrap
    5.0.0: trap.c trapeffect_magic_trap

- text:
    - You are momentarily blinded by a flash of light!
    - You hear a deafening roar!
    - You see a flash of light!
  games: core
  means:
    3.4.3 slashem: A magic trap created 1 to 4 monsters next to you, and blinds you for 10 to 14 turns unless you resist or are already blind. Nearly half its triggers do this, so stay off it.
    3.6.7 5.0.0: A magic trap created 1 to 4 monsters next to you, and blinds you for 10 to 14 turns unless you resist or are already blind; its roar deafens you. Nearly half its triggers do this, so stay off it.
  source: trap.c domagictrap

- text: You feel rankled.
  games: 3.6.7 5.0.0
  means: A magic trap created 1 to 4 monsters next to you, and blinds you for 10 to 14 turns unless you resist or are already blind; its roar deafens you. Nearly half its triggers do this, so stay off it.
  source: trap.c domagictrap

- text:
    - A shiver runs up and down your spine!
    - You hear distant howling.
    - You hear the moon howling at you.
    - You suddenly yearn for your distant homeland.
    - You suddenly yearn for your nearby homeland.
    - You suddenly yearn for Cleveland.
    - You feel like the prodigal son.
    - You feel oddly like the prodigal son.
    - You smell charred flesh.
    - You smell hamburgers.
    - You feel tired.
  games: core
  means: "You stepped on a magic trap, and this result is harmless. Step off and stay off: nearly half its triggers blind you and create monsters around you."
  source: trap.c domagictrap

- text: Your pack shakes violently!
  games: core
  means:
    vanilla: "You stepped on a magic trap, and this result is harmless. Step off and stay off: nearly half its triggers blind you and create monsters around you."
    slashem: "You stepped on a magic trap, which jumbled your pack and may have hurt you. Stay off it: nearly half its triggers blind you and create monsters around you."
  source: trap.c domagictrap

- text: You hear a low hum.
  games: 5.0.0
  means: "A magic trap toggled your intrinsic invisibility: you gained it for good, or lost it if you had it. Stay off the trap, as it can toggle it back or create monsters."
  source: trap.c domagictrap

- text:
    - You can see yourself again!
    - You can't see through yourself anymore.
    - You feel a little more obvious now.
  games: 5.0.0
  means: A magic trap took away your intrinsic invisibility.
  source: trap.c domagictrap

- text: You feel a little more hidden now.
  games: 5.0.0
  means: A magic trap gave you intrinsic invisibility, while something else already made you invisible.
  source: trap.c domagictrap

- text: You feel your magical energy drain away!
  games: core
  means:
    3.4.3 slashem: An anti-magic trap or a monster's attack drained your energy. Any drain beyond what you had left comes off your maximum.
    3.6.7: An anti-magic trap or a monster's attack drained your energy. It took more than you had left, and up to the excess came off your maximum.
    5.0.0: An anti-magic trap or a monster's attack drained your energy. Your maximum fell too.
  source: trap.c drain_en

- text: You feel your magical energy drain away.
  games: 3.6.7 5.0.0
  means: An anti-magic trap or a monster's attack drained your energy. Your maximum is unchanged.
  source: trap.c drain_en

- text: You feel momentarily lethargic.
  games: core
  means:
    3.4.3 slashem: You stepped on an anti-magic trap, and magic resistance protected you.
    3.6.7 5.0.0: An anti-magic trap or a monster tried to drain your energy, but you have none.
  source:
    3.4.3 3.6.7 slashem: trap.c drain_en; trap.c dotrap
    5.0.0: trap.c drain_en; trap.c trapeffect_anti_magic

- text:
    - You feel sluggish.
    - You feel very lethargic.
    - You feel unbearably torpid!
  games: 3.6.7 5.0.0
  means:
    3.6.7: "An anti-magic trap hurt you because you have magic resistance: 1d4 damage, plus 1d4 each for wielded Magicbane, half damage, and a carried artifact that resists magic (not your Quest's). Your speed is unchanged."
    5.0.0: "An anti-magic trap hurt you because you have magic resistance: 1d4 damage, plus 1d4 each for wielded Magicbane, half damage, and a carried artifact that resists magic (not your Quest's). It drains energy too, but not speed."
  source:
    3.6.7: trap.c dotrap
    5.0.0: trap.c trapeffect_anti_magic

- text: A lethargic aura surrounds {item}.
  games: 5.0.0
  means: Your iron footwear absorbed an anti-magic trap, and lost 1 point of enchantment.
  source: trap.c trapeffect_anti_magic

- text:
    - You step onto a polymorph trap!
    - You float onto a polymorph trap!
  games: core
  means: It polymorphs you, which can destroy body armor, cloak and shirt, and then vanishes. Magic resistance or unchanging protects you and leaves it there, where it can change pets and other monsters.
  source:
    3.4.3 3.6.7 slashem: trap.c dotrap
    5.0.0: trap.c trapeffect_poly_trap; hack.c u_locomotion

- text: Your {item} warps strangely.
  games: 5.0.0
  means: Your iron footwear took a polymorph trap's effect in your place, and changed between iron shoes and kicking boots. The trap is gone.
  source: trap.c trapeffect_poly_trap

- text:
    - "KAABLAMM!!!  You triggered a land mine!"
    - "KAABLAMM!!!  You triggered your land mine!"
  games: core
  means: A land mine did 1 to 16 damage, wounded both your legs for 41 to 75 turns, and left you in a pit. Wounded legs cut your carrying capacity, so you may be Burdened.
  source:
    3.4.3 3.6.7 slashem: trap.c dotrap
    5.0.0: trap.c trapeffect_landmine

- text:
    - You discover a trigger in a pile of soil below you.
    - There is a trigger in a pile of soil below you.
  games: core
  means: There is a land mine under you. Floating or flying over it can still set it off, so avoid the square.
  source:
    3.4.3 3.6.7 slashem: trap.c dotrap
    5.0.0: trap.c trapeffect_landmine

- text:
    - "KAABLAMM!!!  The air currents set it off!"
    - "KAABLAMM!!!  The air currents set a land mine off!"
  games: core
  means: "A land mine went off although you were in the air: 1 to 16 damage, but your legs are not wounded."
  source:
    3.4.3 3.6.7 slashem: trap.c dotrap
    5.0.0: trap.c trapeffect_landmine

- text: "Kaablamm!  You hear an explosion in the distance!"
  games: core
  means: A monster out of sight stepped on a land mine, which leaves a pit.
  source:
    3.4.3 3.6.7 slashem: trap.c mintrap
    5.0.0: trap.c trapeffect_landmine

- text: "Click!  You trigger a rolling boulder trap!"
  games: 3.6.7 5.0.0
  means: A boulder rolls across the trap's square, and does up to 20 damage if it hits you. It can roll back when the trap is triggered again, so walk around it.
  source:
    3.6.7: trap.c dotrap
    5.0.0: trap.c trapeffect_rolling_boulder_trap

- text: Click! You trigger a rolling boulder trap!
  games: 3.4.3 slashem
  means: A boulder rolls across the trap's square, and does up to 20 damage if it hits you. It can roll back when the trap is triggered again, so walk around it.
  source: trap.c dotrap

- text: Fortunately for you, no boulder was released.
  games: core
  means:
    3.4.3 3.6.7 slashem: The rolling boulder trap had no boulder in place, so nothing happened, and the trap is gone.
    5.0.0: The rolling boulder trap had no boulder in place, so nothing happened.
  source:
    3.4.3 3.6.7 slashem: trap.c dotrap
    5.0.0: trap.c trapeffect_rolling_boulder_trap

- text: No boulder was released.
  games: 5.0.0
  means: The rolling boulder trap had no boulder in place, so nothing happened.
  source: trap.c trapeffect_rolling_boulder_trap

- text:
    - You hear rumbling in the distance.
    - You hear someone bowling.
  games: core
  means: A monster out of sight set off a rolling boulder trap.
  source: trap.c launch_obj

- text: You hear rumbling nearby.
  games: 5.0.0
  means: A monster out of sight set off a rolling boulder trap.
  source: trap.c launch_obj

- text:
    - You hear a rumbling stop abruptly.
    - Suddenly the rolling boulder disappears!
  games: core
  means: A rolling boulder hit a teleportation or level teleport trap, and was sent away.
  source: trap.c launch_obj

- text: You find {monster} posing as a statue.
  games: core
  means: A statue became a live monster, from a statue trap or stone to flesh. From a trap it is hostile.
  source: trap.c animate_statue

- text: Instead of shattering, the statue suddenly comes to life!
  games: 3.4.3 slashem
  means: A statue became a live monster, from a statue trap or stone to flesh. From a trap it is hostile.
  source: trap.c animate_statue

- text: Instead of shattering, {item} suddenly comes to life!
  games: 3.6.7 5.0.0
  means: A statue became a live monster, from a statue trap or stone to flesh. From a trap it is hostile.
  source: trap.c animate_statue

- text: Falling, you touch the {any} corpse.
  games: core
  means:
    vanilla: You fell while wielding a cockatrice or chickatrice corpse, which stones you at once, gloves or not. Never wield one near pits, or on stairs while Burdened.
    slashem: You fell while wielding a cockatrice, chickatrice, basilisk or asphynx corpse, which stones you at once, gloves or not. Never wield one near pits, or on stairs while Burdened.
  source:
    3.4.3 3.6.7 slashem: trap.c selftouch; trap.c dotrap
    5.0.0: trap.c selftouch; trap.c trapeffect_pit

- text:
    - You fall down the stairs.
    - You fall down the ladder.
  games: core
  means: You went down while Burdened or worse, punished or fumbling, and took a little damage. It is fatal if you wield a cockatrice corpse.
  source: do.c goto_level

- text: You feel a wrenching sensation.
  games: core
  means:
    3.4.3 3.6.7 slashem: A teleportation or level teleport trap did not move you, because you have magic resistance or this is the endgame. After a failed spellbook reading or on a throne, it means that you are being teleported.
    5.0.0: A teleportation or level teleport trap did not move you, because you have magic resistance, the level forbids teleporting, or this is the endgame. After a failed spellbook reading or on a throne, it means that you are being teleported.
  source:
    3.4.3 3.6.7 slashem: teleport.c tele_trap; spell.c cursed_book; sit.c dosit
    5.0.0: teleport.c tele_trap; spell.c cursed_book; sit.c throne_sit_effect

- text:
    - You step onto a level teleport trap!
    - You float onto a level teleport trap!
  games: core
  means: It sends you to a random level, or one that you choose with teleport control, and then vanishes. Magic resistance stops it.
  source:
    3.4.3 3.6.7 slashem: teleport.c level_tele_trap
    5.0.0: teleport.c level_tele_trap; hack.c u_locomotion

- text:
    - You are momentarily blinded by a flash of light.
    - You are momentarily disoriented.
  games: 3.4.3 3.6.7 slashem
  means: A level teleport trap is sending you to another level. You are not really blinded.
  source: teleport.c level_tele_trap

- text:
    - You feel disoriented.
    - You feel even more disoriented.
  games: 5.0.0
  means: A level teleport trap fired, and confused you for 3 turns. Check what level you are on.
  source: teleport.c level_tele_trap

- text:
    - You briefly feel centered.
    - You briefly feel oriented.
  games: 5.0.0
  means: A level teleport trap fired. With teleport control it does not confuse you.
  source: teleport.c level_tele_trap

- text: You materialize on a different level!
  games: 5.0.0
  means: You were level teleported, by a trap, a cursed or confused scroll of teleportation, or the like. Check your depth.
  source: teleport.c level_tele

- text: A mysterious force prevents you from teleporting!
  games: core
  means: "This level forbids teleporting within it, as Sokoban and many special levels do. Escape another way: stairs, digging down or a level teleport, where those work."
  source:
    3.4.3 slashem: teleport.c tele
    3.6.7 5.0.0: teleport.c scrolltele

- text: You feel disoriented for a moment.
  games: core
  means:
    vanilla: Your teleport failed, as 1 in 3 do while you carry the Amulet of Yendor or are on a level of the Wizard's Tower.
    slashem: Your teleport failed, as they do while you carry the Amulet of Yendor or are on a level of the Wizard's Tower.
  source:
    3.4.3 slashem: teleport.c tele
    3.6.7 5.0.0: teleport.c scrolltele

- text: You feel very disoriented for a moment.
  games: core
  means: "Your level teleport failed: it never works while you carry the Amulet of Yendor, in Sokoban or in the endgame."
  source: teleport.c level_tele

- text: Being unconscious, you cannot control your teleport.
  games: core
  means: You teleported while asleep or fainted, so teleport control did not work and you landed at random.
  source:
    3.4.3 slashem: teleport.c tele
    3.6.7 5.0.0: teleport.c scrolltele

- text: Sorry...
  games: core
  means:
    3.4.3 slashem: The spot that you chose for a controlled teleport was not allowed, so you landed at random.
    3.6.7 5.0.0: The spot that you chose for a controlled teleport was not allowed, so you landed at random. In a level teleport, you cannot reach the bottom of Gehennom before the invocation.
  source:
    3.4.3 slashem: teleport.c tele; teleport.c level_tele
    3.6.7 5.0.0: teleport.c scrolltele; teleport.c level_tele

- text: Where do you want to be teleported?
  games: 3.6.7 5.0.0
  means: You are teleporting with control. Move the cursor to a free square and press the period key; a bad square sends you somewhere random.
  source: teleport.c scrolltele

- text: To what position do you want to be teleported?
  games: 3.4.3 slashem
  means: You are teleporting with control. Move the cursor to a free square and press the period key; a bad square sends you somewhere random.
  source: teleport.c tele

- text: To what level do you want to teleport?
  games: core
  means: "You are level teleporting with control. Type a dungeon level number. Never type 0 or a negative number: it kills you or ends the game. While confused it often goes to a random level."
  source: teleport.c level_tele

- text: "Go to Nowhere.  Are you sure?"
  games: core
  urgent: true
  means: Answer no. Teleporting to level 0 kills you.
  source: teleport.c level_tele

- text:
    - You are now high above the clouds...
    - Unfortunately, you don't know how to fly.
    - You plummet a few thousand feet to your death.
    - You arrive in heaven.
  games: core
  means: You level teleported to a negative level, which ends the game. You die, unless levitation or flying lands you outside the dungeon, which works only from -1 to -9.
  source: teleport.c level_tele

- text: You are not able to teleport at will.
  games: core
  means: You have teleportitis, but need experience level 12 (8 for a Wizard) to teleport when you choose.
  source: teleport.c dotele

- text: This is a vault teleport, usable once only.
  games: core
  means: "This trap takes you into the level's vault, a closed room with gold, and then vanishes. Have a way out: digging, teleporting or the guard."
  source: teleport.c dotele

- text: You activated a magic portal!
  games: core
  means: You stepped on a portal, to the Quest, Fort Ludios, the Wizard's Tower or the next Plane. Outside the Planes there is a portal back where you arrive.
  source: teleport.c domagicportal

- text: You feel dizzy for a moment, but nothing happens...
  games: core
  means: The portal on this Plane works only while you carry the real Amulet of Yendor, and you do not.
  source: teleport.c domagicportal

- text: You feel dizzy for a moment, but the sensation passes.
  games: 3.4.3 3.6.7 slashem
  means: You came through a magic portal to another level.
  source: teleport.c domagicportal

- text:
    - You feel slightly dizzy.
    - You feel dizzier.
  games: 5.0.0
  means: You came through a magic portal to another level, and are stunned for 3 turns.
  source: teleport.c domagicportal

- text:
    - "KABOOM!!  The door was booby-trapped!"
    - "KABOOM!!  The tin was booby-trapped!"
  games: core
  means: "It exploded and is destroyed: you take damage that grows with depth, are stunned for as many turns, and monsters nearby wake. Stay put until the stun ends."
  source:
    3.4.3 slashem: trap.c b_trapped; eat.c opentin; dokick.c
    3.6.7 5.0.0: trap.c b_trapped; eat.c consume_tin; dokick.c

- text:
    - "KABOOM!!  You see a door explode."
    - You hear a distant explosion.
  games: core
  means: A booby-trapped door blew up, usually because a monster opened it. It wakes monsters near it.
  source:
    3.4.3 slashem: monmove.c mb_trapped; eat.c opentin; dokick.c
    3.6.7 5.0.0: monmove.c mb_trapped; eat.c consume_tin; dokick.c

- text: You hear a nearby explosion.
  games: 5.0.0
  means: A booby-trapped door blew up, usually because a monster opened it. It wakes monsters near it.
  source: monmove.c mb_trapped; eat.c consume_tin; dokick.c

- text:
    - You trigger a trap!
    - You set it off!
  games: core
  means: "The container or door was trapped, and the next message says what it did. Afterward the trap is spent. Check with #untrap first, several times."
  source: trap.c chest_trap

- text:
    - But luckily the explosive charge is a dud!
    - But luckily the electric charge is grounded!
    - But luckily the flame fizzles out!
    - But luckily the poisoned needle misses!
    - But luckily the gas cloud blows away!
  games: core
  means: The container's trap failed, which is likelier with good Luck. It is spent, and the container is now safe.
  source: trap.c chest_trap

- text:
    - The chest explodes!
    - The large box explodes!
  games: core
  means: The container's trap did 6d6 damage, and destroyed it, its contents and the other items on its square.
  source:
    3.4.3 3.6.7 slashem: trap.c chest_trap; objects.c
    5.0.0: trap.c chest_trap; objects.h

- text: A cloud of noxious gas billows from {item}.
  games: core
  means:
    3.4.3 3.6.7 slashem: The container's trap released poison gas. Without poison resistance it can hurt, lower Strength or, rarely, kill outright. The trap is now spent.
    5.0.0: The container's trap released poison gas. Without poison resistance it can hurt, lower Strength or, rarely, do 10 to 30 damage. 1 time in 3 it leaves a cloud instead, so step away. The trap is now spent.
  source: trap.c chest_trap

- text:
    - You feel a needle prick your finger.
    - You feel a needle prick your hand.
    - You feel a needle prick your leg.
    - You feel a needle prick your {body}.
    - The needle was poisoned!
  games: core
  means:
    3.4.3 3.6.7 slashem: The container had a poisoned needle. Without poison resistance it hurts, lowers Constitution or, 1 time in 10, kills outright. The trap is now spent.
    5.0.0: The container had a poisoned needle. Without poison resistance it hurts, lowers Constitution or, 1 time in 10, does 10 to 30 damage. The trap is now spent.
  source:
    3.4.3 slashem: trap.c chest_trap; mon.c poisoned
    3.6.7 5.0.0: trap.c chest_trap; attrib.c poisoned

- text: You are jolted by a surge of electricity!
  games: core
  means: The container's trap did 4d4 shock damage unless you resist, and can destroy rings and wands. The trap is now spent.
  source: trap.c chest_trap

- text: Suddenly you are frozen in place!
  games: core
  means: The container's trap paralyzed you for 5 to 30 turns. Free action prevents it. The trap is now spent.
  source: trap.c chest_trap

- text:
    - A cloud of {color} gas billows from {item}.
    - You stagger and your vision blurs...
    - You stagger and get dizzy...
    - What a groovy feeling!
  games: core
  means: The container's gas trap stunned you for 16 to 22 turns and made you hallucinate for 16 to 20. The color means nothing. Wait it out, or use a unicorn horn.
  source: trap.c chest_trap

- text: You find a trap on {item}!
  games: core
  means: It is trapped, unless you are confused or hallucinating, which gives false alarms. A failed disarm sets it off, and that is likely unless you are a Rogue or of high level.
  source:
    3.4.3 3.6.7 slashem: trap.c untrap
    5.0.0: trap.c untrap_box; trap.c untrap

- text: You find no traps on {item}.
  games: core
  means: "You found nothing, but one check often misses a trap: at low level it finds about 1 in 3 on a container. Check several times."
  source:
    3.4.3 3.6.7 slashem: trap.c untrap
    5.0.0: trap.c untrap_box; trap.c untrap

- text: You disarm it!
  games: core
  means: The trap is gone, and the container or door is safe to open.
  source:
    3.4.3 3.6.7 slashem: trap.c untrap
    5.0.0: trap.c disarm_box; trap.c untrap

- text:
    - That {item} was not trapped.
    - This door was not trapped.
  games: core
  means: The trap that you thought you found was a false alarm, as happens while confused or hallucinating.
  source:
    3.4.3 3.6.7 slashem: trap.c untrap
    5.0.0: trap.c disarm_box; trap.c untrap

- text: Whoops...
  games: core
  means: "Your #untrap attempt failed badly: you set off or stumble into the trap, or hurt the monster that is in it."
  source: trap.c try_disarm

- text:
    - That {any} is difficult to disarm.
    - That {any} is difficult to remove.
    - This {any} is difficult to disarm.
    - This {any} is difficult to remove.
    - Your {any} is difficult to disarm.
    - Your {any} is difficult to remove.
  games: core
  means: "Your #untrap attempt failed harmlessly. You can try again, but a failure can also set the trap off."
  source: trap.c try_disarm

- text:
    - You start to float in the air!
    - "Up, up, and awaaaay!  You're walking on air!"
  games: core
  means: You are levitating, from a potion, ring, boots or spell. You cannot pick things up or go down stairs until it ends. Do not be over water or lava when it does.
  source: trap.c float_up

- text: You float up, out of the pit!
  games: core
  means: You began levitating, which lifted you out of the pit.
  source: trap.c float_up

- text:
    - You float gently to the {surface}.
    - "Bummer!  You've hit the ground."
  games: core
  means: Your levitation has ended, and you are back on the ground.
  source: trap.c float_down

- text:
    - Your {item} fades.
    - Your {item} fade.
  games: 3.6.7 5.0.0
  means: Water blanked that scroll or spellbook. An oilskin sack or a greased bag keeps things dry.
  source: trap.c water_damage

- text:
    - Your {item} dilutes.
    - Your {item} dilutes further.
    - Your {item} dilute.
    - Your {item} dilute further.
  games: 3.6.7 5.0.0
  means: Water diluted that potion. A diluted one works much as before, but "further" means that it is now plain water.
  source: trap.c water_damage

- text: Some water gets into your {item}!
  games: 5.0.0
  means: "That container is not waterproof, and its contents got wet: scrolls and books may be blank, potions diluted and iron rusted. Use an oilskin sack, or grease."
  source: trap.c water_damage

- text: Water gets into your {item}!
  games: 3.6.7
  means: "That container is not waterproof, and its contents got wet: scrolls and books may be blank, potions diluted and iron rusted. Use an oilskin sack, or grease."
  source: trap.c water_damage

- text: You hear hissing gas.
  games: core
  means:
    3.4.3 slashem: A fire ray crossed water that you cannot see, and boiled some away; a pool dries into a pit.
    3.6.7 5.0.0: A fire ray crossed water that you cannot see, and boiled some away; a pool dries into a pit. "Uneventful" is what you get while deaf.
  source: zap.c zap_over_floor

- text: That seemed remarkably uneventful.
  games: 3.6.7 5.0.0
  means: A fire ray crossed water that you cannot see, and boiled some away; a pool dries into a pit. "Uneventful" is what you get while deaf.
  source: zap.c zap_over_floor

- text: The water evaporates.
  games: core
  means: Fire dried up a pool, leaving a pit.
  source: zap.c zap_over_floor

- text:
    - You hear a crackling sound.
    - The water freezes.
  games: core
  means:
    3.4.3 slashem: A cold ray froze water into ice that you can walk on. Fire melts it.
    3.6.7 5.0.0: A cold ray froze water into ice that you can walk on. It melts again in time. Fire melts it.
  source: zap.c zap_over_floor

- text: The moat is bridged with ice!
  games: 3.4.3 slashem
  means: A cold ray froze water into ice that you can walk on. Fire melts it.
  source: zap.c zap_over_floor

- text: The {any} is bridged with ice!
  games: 3.6.7 5.0.0
  means: A cold ray froze water into ice that you can walk on. It melts again in time. Fire melts it.
  source: zap.c zap_over_floor

- text: The lava cools and solidifies.
  games: core
  means: A cold ray turned that lava into ordinary floor.
  source: zap.c zap_over_floor

- text: You are firmly stuck in the cooling rock.
  games: core
  means: The lava that you were stuck in froze around you. You no longer sink, but need dozens of moves to get free.
  source: zap.c zap_over_floor

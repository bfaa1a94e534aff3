- text: You thought your {item} got lost in the sink, but there it is!
  games: core
  means: The ring was searching, and you get it back. Name it now.
  source: do.c dosinkring

- text: The ring is regurgitated!
  games: core
  means: The ring was slow digestion, and you get it back. Name it now.
  source: do.c dosinkring

- text: The sink quivers upward for a moment.
  games: core
  means: The ring that you dropped down the sink was levitation. Name that kind now.
  source: do.c dosinkring

- text: You smell rotten {any}.
  games: core
  means: The ring that you dropped down the sink was poison resistance. Name that kind now.
  source: do.c dosinkring

- text: Several flies buzz angrily around the sink.
  games: core
  means: The ring that you dropped down the sink was aggravate monster. Name that kind now.
  source: do.c dosinkring

- text: Several {monster} buzz angrily around the sink.
  games: 3.6.7 5.0.0
  means: The ring that you dropped down the sink was aggravate monster. Name that kind now.
  source: do.c dosinkring

- text: Several flies buzz around the sink.
  games: core
  means: What you dropped down the sink was a meat ring.
  source: do.c dosinkring

- text: Static electricity surrounds the sink.
  games: core
  means: The ring that you dropped down the sink was shock resistance. Name that kind now.
  source: do.c dosinkring

- text: You hear loud noises coming from the drain.
  games: core
  means: The ring that you dropped down the sink was conflict. Name that kind now.
  source: do.c dosinkring

- text: You hear loud snores coming from the drain.
  games: slashem
  means: The ring that you dropped down the sink was sleeping. Name that kind now.
  source: do.c dosinkring

- text: The sink looks groovy.
  games: slashem
  means: The ring that you dropped down the sink was mood. Name that kind now.
  source: do.c dosinkring

- text: The water flow seems fixed.
  games: core
  means: The ring that you dropped down the sink was sustain ability. Name that kind now.
  source: do.c dosinkring

- text:
    - The water flow seems stronger now.
    - The water flow seems weaker now.
  games: core
  means: The ring that you dropped down the sink was gain strength ("weaker" if its enchantment was negative). Name that kind now.
  source: do.c dosinkring

- text:
    - The water flow seems greater now.
    - The water flow seems lesser now.
  games: core
  means: The ring that you dropped down the sink was gain constitution ("lesser" if its enchantment was negative). Name that kind now.
  source: do.c dosinkring

- text:
    - The water flow seems quicker now.
    - The water flow seems duller now.
  games: slashem
  means: The ring that you dropped down the sink was gain intelligence or gain wisdom ("duller" if its enchantment was negative). Name that kind now.
  source: do.c dosinkring

- text:
    - The water flow seems faster now.
    - The water flow seems slower now.
  games: slashem
  means: The ring that you dropped down the sink was gain dexterity ("slower" if its enchantment was negative). Name that kind now.
  source: do.c dosinkring

- text:
    - The water flow hits the drain.
    - The water flow misses the drain.
  games: core
  means: The ring that you dropped down the sink was increase accuracy ("misses" if its enchantment was negative). Name that kind now.
  source: do.c dosinkring

- text:
    - The water's force seems greater now.
    - The water's force seems smaller now.
  games: core
  means: The ring that you dropped down the sink was increase damage ("smaller" if its enchantment was negative). Name that kind now.
  source: do.c dosinkring

- text:
    - Suddenly, {item} vanishes from the sink!
    - Suddenly, {item} vanish from the sink!
  games: core
  means: The ring that you dropped down the sink was hunger. It destroyed the items lying there.
  source: do.c dosinkring

- text: The sink momentarily vanishes.
  games: core
  means: The ring that you dropped down the sink was teleportation. Name that kind now.
  source: do.c dosinkring

- text: The sink vanishes.
  games: 3.6.7 5.0.0
  means: The ring was teleportation, and the sink moved elsewhere on this level. Rarely, it was polymorph.
  source: do.c polymorph_sink

- text: The sink momentarily looks like a fountain.
  games: 3.4.3 slashem
  means: The ring that you dropped down the sink was polymorph. Name that kind now.
  source: do.c dosinkring

- text: The sink transforms into {any}!
  games: 3.6.7 5.0.0
  means:
    3.6.7: The ring was polymorph. The sink is now a fountain, throne, altar or grave for good.
    5.0.0: The ring or potion was polymorph. The sink is now a fountain, throne, altar or grave for good.
  source: do.c polymorph_sink

- text: The faucets flash brightly for a moment.
  games: core
  means: The ring that you dropped down the sink was adornment. Name that kind now.
  source: do.c dosinkring

- text: The sink looks as good as new.
  games: core
  means: The ring that you dropped down the sink was regeneration. Name that kind now.
  source: do.c dosinkring

- text: You don't see anything happen to the sink.
  games: core
  means: The ring that you dropped down the sink was invisibility. Name that kind now.
  source: do.c dosinkring

- text: You see the ring slide right down the drain!
  games: core
  means: The ring that you dropped down the sink was free action. Name that kind now.
  source: do.c dosinkring

- text: You see some air in the sink.
  games: core
  means: The ring that you dropped down the sink was see invisible. Name that kind now.
  source: do.c dosinkring

- text: You see some oxygen molecules in the sink.
  games: 3.6.7 5.0.0
  means: The ring that you dropped down the sink was see invisible. Name that kind now.
  source: do.c dosinkring

- text: The sink seems to blend into the floor for a moment.
  games: core
  means: The ring that you dropped down the sink was stealth. Name that kind now.
  source: do.c dosinkring

- text: The hot water faucet flashes brightly for a moment.
  games: core
  means: The ring that you dropped down the sink was fire resistance. Name that kind now.
  source: do.c dosinkring

- text: The cold water faucet flashes brightly for a moment.
  games: core
  means: The ring that you dropped down the sink was cold resistance. Name that kind now.
  source: do.c dosinkring

- text: The sink looks nothing like a fountain.
  games: core
  means: The ring that you dropped down the sink was protection from shape changers. Name that kind now.
  source: do.c dosinkring

- text:
    - The sink glows silver for a moment.
    - The sink glows black for a moment.
  games: core
  means: The ring that you dropped down the sink was protection (black if its enchantment was negative). Name that kind now.
  source: do.c dosinkring

- text: The sink glows white for a moment.
  games: core
  means: The ring that you dropped down the sink was warning. Name that kind now.
  source: do.c dosinkring

- text: The sink glows {color} for a moment.
  games: core
  means: The ring was protection (silver or black) or warning (white). Hallucination hides which.
  source: do.c dosinkring

- text: The sink looks like it is being beamed aboard somewhere.
  games: core
  means: The ring that you dropped down the sink was teleport control. Name that kind now.
  source: do.c dosinkring

- text: The sink momentarily looks like a regularly erupting geyser.
  games: core
  means: The ring that you dropped down the sink was polymorph control. Name that kind now.
  source: do.c dosinkring

- text: You hear the ring bouncing down the drainpipe.
  games: core
  means:
    3.4.3 slashem: The ring gave no sign. If you can see, it was hunger, with nothing on the sink to vanish. If you are blind, it could be any kind whose sign must be seen.
    3.6.7 5.0.0: You are blind, and the ring was a kind whose sign must be seen. If you can see and a ring gives no line at all, it was hunger.
  source: do.c dosinkring

- text: The sink backs up, leaving {item}.
  games: core
  means: You got the ring back, as happens 1 time in 20.
  source: do.c dosinkring

- text:
    - There is an amber flash as {item} hits the altar.
    - There is an amber flash as {item} hit the altar.
  games: core
  means: The item is blessed.
  source: do.c doaltarobj; decl.c

- text:
    - There is a black flash as {item} hits the altar.
    - There is a black flash as {item} hit the altar.
  games: core
  means: The item is cursed. Do not wear or wield it.
  source: do.c doaltarobj

- text:
    - There is {color} flash as {item} hits the altar.
    - There is {color} flash as {item} hit the altar.
  games: core
  means: 'The item is blessed (amber) or cursed (black). Hallucination hides which: drop it again later.'
  source: do.c doaltarobj

- text:
    - '{item} lands on the altar.'
    - '{item} land on the altar.'
  games: core
  means: With no flash, the item is uncursed. The contents of a container are not tested.
  source: do.c doaltarobj

- text: The cool draught refreshes you.
  games: core
  means: A harmless drink from a fountain, worth 1 to 10 nutrition.
  source: fountain.c drinkfountain

- text: This tepid water is tasteless.
  games: core
  means: A drink from a fountain that did nothing. It is not a magic fountain, unless your base Luck is negative.
  source: fountain.c drinkfountain

- text: A wisp of vapor escapes the fountain...
  games: core
  means: That was a magic fountain, and it restored and raised your attributes. It is an ordinary one now.
  source: fountain.c drinkfountain

- text: The water is foul!  You gag and vomit.
  games: core
  means: 'A bad drink from a fountain: you lose 11 to 30 nutrition and vomit. It does no lasting harm.'
  source: fountain.c drinkfountain

- text: The water is contaminated!
  games: core
  means: 'A poisoned drink from a fountain: you lose 3 to 6 Strength and 1 to 10 HP, or only 1 to 4 HP with poison resistance.'
  source: fountain.c drinkfountain

- text: Perhaps it is runoff from the nearby {any} farm.
  games: core
  means: Poison resistance cut the fountain's contaminated water to 1 to 4 damage.
  source: fountain.c drinkfountain

- text: This water's no good!
  games: core
  means: The fountain cursed each item in your open pack with a 1 in 5 chance. Test your gear on an altar before you wear or wield anything.
  source: fountain.c drinkfountain

- text:
    - You see an image of someone stalking you.
    - But it disappears.
    - You feel very self-conscious.
    - You feel transparent.
  games: core
  means: The fountain gave you permanent see invisible. Nothing is stalking you.
  source: fountain.c drinkfountain

- text: This water gives you bad breath!
  games: core
  means: The fountain made the level's monsters flee. It does you no harm.
  source: fountain.c drinkfountain

- text: The water tastes like nothing.
  games: 5.0.0
  means: The fountain tried to show you monsters, and there are none on this level.
  source: fountain.c drinkfountain

- text: An endless stream of snakes pours forth!
  games: core
  means: The fountain released 2 to 6 water moccasins around you. They are fast and poisonous.
  source: fountain.c dowatersnakes

- text: An endless stream of {monster} pours forth!
  games: 3.6.7 5.0.0
  means: The fountain released 2 to 6 water moccasins around you. They are fast and poisonous.
  source: fountain.c dowatersnakes

- text:
    - You unleash {monster}!
    - You feel the presence of evil.
  games: core
  means: The fountain released a water demon, which is dangerous and can summon more demons. Unless it grants a wish at once, get away.
  source: fountain.c dowaterdemon

- text:
    - Grateful for his release, he grants you a wish!
    - Grateful for his release, she grants you a wish!
    - Grateful for her release, he grants you a wish!
    - Grateful for her release, she grants you a wish!
  games: core
  means:
    vanilla: The fountain's water demon grants a wish and leaves. The chance is 20%, less 1% per level of difficulty.
    slashem: The fountain's water demon grants a wish and leaves. The chance is 40%, less 5% per level of difficulty.
  source: fountain.c dowaterdemon; you.h; role.c genders

- text: You hear a seductive voice.
  games: core
  means: The fountain released a water nymph while you are blind. She will steal from you.
  source: fountain.c dowaternymph

- text: The fountain bubbles furiously for a moment, then calms.
  games: core
  means: The fountain tried to release snakes or a water demon, but they are genocided or extinct.
  source: fountain.c dowatersnakes

- text:
    - A large bubble rises to the surface and pops.
    - You hear a loud pop.
  games: core
  means: The fountain tried to release a water nymph, but none could appear.
  source: fountain.c dowaternymph

- text:
    - You spot a gem in the sparkling waters!
    - You feel a gem here!
  games: core
  means: A random gem or piece of glass is now on the fountain's square. Each fountain gives only one treasure.
  source: fountain.c dofindgem

- text: Water gushes forth from the overflowing fountain!
  games: core
  means: 'Pools formed around the fountain. Step carefully: falling in wets your pack and can drown you.'
  source: fountain.c gush

- text:
    - Your thirst is quenched.
    - Water sprays all over you.
  games: core
  means: The fountain tried to overflow, but had no room for pools. Nothing happened.
  source: fountain.c dogushforth

- text: The water glows for a moment.
  games: core
  means: The fountain uncursed the item that you dipped.
  source: fountain.c dipfountain

- text: A feeling of loss comes over you.
  games: core
  means: The fountain would have uncursed the dipped item, but it was not cursed. Nothing was lost.
  source: fountain.c dipfountain

- text:
    - A strange tingling runs up your arm.
    - You feel a sudden chill.
  games: core
  means: 'From dipping in a fountain: nothing happened.'
  source: fountain.c dipfountain

- text: An urge to take a bath overwhelms you.
  games: core
  means: The fountain takes up to a tenth of the gold in your open inventory, if you have over 10 pieces.
  source: fountain.c dipfountain

- text: You lost some of your gold in the fountain!
  games: 3.4.3 5.0.0 slashem
  means: The fountain takes up to a tenth of the gold in your open inventory, if you have over 10 pieces.
  source: fountain.c dipfountain

- text: You lost some of your money in the fountain!
  games: 3.6.7
  means: The fountain takes up to a tenth of the gold in your open inventory, if you have over 10 pieces.
  source: fountain.c dipfountain

- text: Far below you, you see coins glistening in the water.
  games: core
  means: A few gold pieces are now on the fountain's square.
  source: fountain.c dipfountain

- text:
    - The flow reduces to a trickle.
    - '"Hey, stop using that fountain!"'
  games: core
  means: 'A town fountain''s warning: the next use dries it up, and that turns the watch hostile. Stop now.'
  source:
    3.4.3 3.6.7 slashem: fountain.c dryup
    5.0.0: fountain.c dryup; fountain.c watchman_warn_fountain

- text: The fountain disappears!
  games: core
  means: 'You tried for Excalibur without being lawful: your sword is cursed and the fountain is gone. In town, that angers the watch.'
  source: fountain.c dipfountain

- text: As the hand retreats, the fountain disappears!
  games: core
  means: You have Excalibur, and the fountain is gone. In town, that angers the watch.
  source: fountain.c dipfountain

- text:
    - You take a sip of very cold water.
    - You take a sip of very warm water.
    - You take a sip of cold water.
    - You take a sip of warm water.
    - You take a sip of hot water.
  games: core
  means: A drink from a sink that did nothing.
  source: fountain.c drinksink

- text:
    - You take a sip of scalding hot water.
    - It seems quite tasty.
  games: core
  means: 'A drink from a sink: 1 to 6 damage, or none with fire resistance.'
  source: fountain.c drinksink

- text: Eek!  There's {monster} in the sink!
  games: core
  means: The sink produced a sewer rat.
  source: fountain.c drinksink

- text: The sink seems quite dirty.
  games: core
  means: The sink would have produced a sewer rat, but they are genocided or extinct.
  source: fountain.c drinksink

- text: Some {color} liquid flows from the faucet.
  games: core
  means: You drank a random uncursed potion of that appearance from the sink. What follows tells you that potion's kind.
  source: fountain.c drinksink

- text:
    - You find a ring in the sink!
    - You see a ring shining in its midst.
  games: core
  means: A random ring is now on the sink's square. Each sink holds only one, and it may be cursed.
  source:
    3.4.3 3.6.7 slashem: fountain.c drinksink; dokick.c dokick
    5.0.0: fountain.c drinksink; fountain.c sink_backs_up

- text: Some dirty water backs up in the drain.
  games: core
  means: This sink's ring has already been found.
  source: fountain.c drinksink

- text: The pipes break!  Water spurts out!
  games: core
  means: The sink is now a fountain.
  source: fountain.c breaksink

- text: The water moves as though of its own will!
  games: core
  means: The sink produced a water elemental, a strong monster early on, unless "But it quiets down." follows. It is slow, so walk away.
  source: fountain.c drinksink

- text: Yuk, this water tastes awful.
  games: core
  means: A drink from a sink that gave you 1 experience point.
  source: fountain.c drinksink

- text: Gaggg... this tastes like sewage!  You vomit.
  games: core
  means: 'A drink from a sink: you lose some nutrition and vomit. It does no lasting harm.'
  source: fountain.c drinksink

- text: This water contains toxic wastes!
  games: core
  means: The sink polymorphs you, unless you have unchanging. Magic resistance does not stop it.
  source: fountain.c drinksink

- text: You undergo a freakish metamorphosis!
  games: vanilla
  means: The sink polymorphs you, unless you have unchanging. Magic resistance does not stop it.
  source: fountain.c drinksink

- text:
    - You hear clanking from the pipes...
    - You hear snatches of song from among the sewers...
    - From the murky drain, a hand reaches up... --oops--
  games: core
  means: A drink from a sink that did nothing.
  source: fountain.c drinksink

- text: Ew, what a stench!
  games: 5.0.0
  means: The sink released a small cloud of poison gas on your square. Step off it.
  source: fountain.c drinksink

- text: It leaves an oily film on the basin.
  games: 5.0.0
  means: The potion that you poured down the sink was oil.
  source: fountain.c dipsink

- text:
    - The drain seems less clogged.
    - You hear a sucking sound.
  games: 5.0.0
  means: The potion that you poured down the sink was acid.
  source: fountain.c dipsink

- text: You sense a ring lost down the drain.
  games: 5.0.0
  means: The potion that you poured was object detection, and this sink still holds its ring. Kicking can bring it up.
  source: fountain.c dipsink

- text: A wisp of vapor rises up...
  games: 5.0.0
  means: You breathe the vapor of the potion that you poured down the sink. The next line, if any, tells which it was.
  source: fountain.c dipsink

- text:
    - Flupp!  Muddy waste pops up from the drain.
    - Flupp!  You hear a sloshing sound.
  games: core
  means:
    3.4.3 3.6.7 slashem: The sink backed up, and gave up its one ring if it still had it.
    5.0.0: The sink backed up, and gave up its one ring if it still had it. If you poured a potion, it was levitation.
  source:
    3.4.3 3.6.7 slashem: dokick.c dokick
    5.0.0: fountain.c sink_backs_up; dokick.c dokick; dokick.c kick_nondoor

- text: Klunk!  The pipes vibrate noisily.
  games: core
  means: Your kick at the sink did nothing, as 4 in 5 do. The rest can bring a black pudding, a foocubus or a ring, once each.
  source:
    3.4.3 3.6.7 slashem: dokick.c dokick
    5.0.0: dokick.c kick_nondoor

- text:
    - A black ooze gushes up from the drain!
    - A {color} ooze gushes up from the drain!
    - You hear a gushing sound.
  games: core
  means: Kicking the sink produced a black pudding. Its bite corrodes armor, and hitting it with iron splits it.
  source:
    3.4.3 3.6.7 slashem: dokick.c dokick
    5.0.0: dokick.c kick_nondoor

- text: The dish washer returns!
  games: core
  means: Kicking the sink produced an incubus or succubus.
  source:
    3.4.3 3.6.7 slashem: dokick.c dokick
    5.0.0: dokick.c kick_nondoor

- text: You kick loose some ornamental coins and gems!
  games: core
  means: The throne dropped gold and gems, which shows that your Luck is positive. Another kick may destroy it.
  source:
    3.4.3 3.6.7 slashem: dokick.c dokick
    5.0.0: dokick.c kick_nondoor

- text:
    - CRASH!  You destroy the throne.
    - CRASH!  You destroy it.
  games: core
  means: The throne is gone, leaving some gold. That happens only when your Luck is negative or it was already kicked for gems.
  source:
    3.4.3 3.6.7 slashem: dokick.c dokick
    5.0.0: dokick.c kick_nondoor

- text: You've attracted the tree's former occupants!
  games: core
  means: Kicking the tree released a swarm of killer bees, which are fast and poisonous.
  source:
    3.4.3 3.6.7 slashem: dokick.c dokick
    5.0.0: dokick.c kick_nondoor

- text: You smell stale honey.
  games: core
  means: The tree that you kicked would have released killer bees, but none could appear.
  source:
    3.4.3 3.6.7 slashem: dokick.c dokick
    5.0.0: dokick.c kick_nondoor

- text: The headstone topples over and breaks!
  games: 3.6.7 5.0.0
  means: Your kick destroyed the grave. It costs a lawful hero, Archeologist or Samurai 1 alignment.
  source:
    3.6.7: dokick.c dokick
    5.0.0: dokick.c kick_nondoor

- text:
    - You feel somehow out of place...
    - You feel very comfortable here.
  games: core
  means: Sitting on the throne did nothing, as 2 in 3 tries do. It may still vanish.
  source:
    3.4.3 3.6.7 slashem: sit.c dosit
    5.0.0: sit.c throne_sit_effect

- text:
    - A massive electric shock shoots through your body!
    - An electric shock shoots through your body!
  games: core
  means: The throne did 1 to 30 damage, or 1 to 6 with shock resistance.
  source:
    3.4.3 3.6.7 slashem: sit.c dosit
    5.0.0: sit.c dosit; sit.c throne_sit_effect

- text: You feel much, much better!
  games: core
  means: The throne healed you fully, and cured blindness, sickness and wounded legs. If you were within 5 HP of full, your maximum rose by 4.
  source:
    3.4.3 3.6.7 slashem: sit.c dosit
    5.0.0: sit.c throne_sit_effect

- text: You feel your luck is changing.
  games: core
  means:
    vanilla: The throne would have granted a wish, but your base Luck was negative. You got 1 Luck instead.
    slashem: The throne gave you 5 Luck. It grants a wish instead when your base Luck is 7 or more.
  source:
    3.4.3 3.6.7 slashem: sit.c dosit
    5.0.0: sit.c throne_sit_effect

- text:
    - '"Thy audience hath been summoned, Sire!"'
    - '"Thy audience hath been summoned, Dame!"'
  games: 3.4.3 3.6.7 slashem
  means: The throne summoned up to 10 throne room monsters around you.
  source: sit.c dosit

- text:
    - '"Thine audience hath been summoned, Sire!"'
    - '"Thine audience hath been summoned, Dame!"'
  games: 5.0.0
  means: The throne summoned up to 10 throne room monsters around you.
  source: sit.c throne_sit_effect

- text:
    - '"By thine Imperious order, Sire..."'
    - '"By thine Imperious order, Dame..."'
  games: 3.6.7 5.0.0
  means: The throne lets you genocide one species. Never name your own race or role.
  source:
    3.6.7: sit.c dosit
    5.0.0: sit.c throne_sit_effect

- text:
    - '"By thy Imperious order, Sire..."'
    - '"By thy Imperious order, Dame..."'
  games: 3.4.3 slashem
  means: The throne lets you genocide one species. Never name your own race or role.
  source: sit.c dosit

- text: '"A curse upon thee for sitting upon this most holy throne!"'
  games: core
  means:
    3.4.3 slashem: If your Luck is positive, you are blind for 250 to 349 turns. Otherwise, random items in your pack are cursed.
    3.6.7 5.0.0: If your Luck is positive, you are blind for 250 to 349 turns and lose 1 or 2 Luck. Otherwise, random items in your pack are cursed.
  source:
    3.4.3 3.6.7 slashem: sit.c dosit
    5.0.0: sit.c throne_sit_effect

- text: An image forms in your mind.
  games: core
  means: The throne mapped this level. You already have intrinsic see invisible, or your Luck is negative.
  source:
    3.4.3 3.6.7 slashem: sit.c dosit
    5.0.0: sit.c throne_sit_effect

- text: A terrible drone fills your head!
  games: core
  means: The throne tried to map a level that cannot be mapped. You are confused for up to 30 turns.
  source:
    3.4.3 3.6.7 slashem: sit.c dosit
    5.0.0: sit.c throne_sit_effect

- text: Your vision becomes clear.
  games: core
  means: The throne gave you permanent see invisible.
  source:
    3.4.3 3.6.7 slashem: sit.c dosit
    5.0.0: sit.c dosit; sit.c throne_sit_effect

- text: Your eyes tingle...
  games: 5.0.0
  means: The throne gave you permanent see invisible.
  source: sit.c dosit; sit.c throne_sit_effect

- text: You are granted an insight!
  games: core
  means: The throne identifies 1 to 4 of your items, or all of them 1 time in 5.
  source:
    3.4.3 3.6.7 slashem: sit.c dosit
    5.0.0: sit.c throne_sit_effect

- text: Your mind turns into a pretzel!
  games: core
  means: The throne confused you for 16 to 22 turns.
  source:
    3.4.3 3.6.7 slashem: sit.c dosit
    5.0.0: sit.c throne_sit_effect

- text: The throne vanishes in a puff of logic.
  games: core
  means: The throne is gone for good, as happens after 1 sitting in 3.
  source:
    3.4.3 3.6.7 slashem: sit.c dosit
    5.0.0: sit.c throne_sit_effect

- text: The throne has vanished in a puff of logic.
  games: 5.0.0
  means: The throne is gone for good, as happens after 1 sitting in 3.
  source: sit.c throne_sit_effect

- text: The throne disintegrates, having spent its power.
  games: 5.0.0
  means: Vlad's throne has granted its wish. It never vanishes before that.
  source: sit.c special_throne_effect

- text: Sitting on the throne was a terrible experience.
  games: 5.0.0
  means: Vlad's throne drained a level, unless you resist drain. Restore ability does not bring it back.
  source: sit.c special_throne_effect

- text: A greasy liquid sprays all over you!
  games: 5.0.0
  means: Vlad's throne greased your whole inventory and made your fingers slippery for 100 to 200 turns. Wipe them with a towel.
  source: sit.c special_throne_effect

- text: The throne somehow seems to be amused.
  games: 5.0.0
  means: Vlad's throne tried to take one of your intrinsics, as a gremlin does. The line before, if any, tells which.
  source: sit.c special_throne_effect

- text: You feel extremely out of place.
  games: 5.0.0
  means: Vlad's throne sent you to the vibrating square's level.
  source: sit.c special_throne_effect

- text: You feel extremely disoriented for a moment.
  games: 5.0.0
  means: Vlad's throne tried to send you to the bottom of Gehennom, and the Amulet stopped it.
  source: sit.c special_throne_effect

- text: The throne seeems to be calling for help!
  games: 5.0.0
  means: Vlad's throne summons demons, three times over.
  source: sit.c special_throne_effect

- text: This throne was not meant for those such as you!
  games: 5.0.0
  means: Vlad's throne polymorphs you. Unchanging prevents it; magic resistance does not.
  source: sit.c special_throne_effect

- text: The throne is covered in acid!
  games: 5.0.0
  means: Vlad's throne did 1 to 80 damage, or 1 to 16 with acid resistance.
  source: sit.c special_throne_effect

- text: As you sit on the throne, your body and mind start to warp.
  games: 5.0.0
  means: Vlad's throne changed each of your attributes by -2 to +2.
  source: sit.c special_throne_effect

- text: You have violated the sanctity of this grave!
  games: core
  means: Digging up a grave costs a lawful hero 1 alignment.
  source: dig.c dig_up_grave

- text: You feel like a despicable grave-robber!
  games: core
  means: Digging up a grave costs a lawful Archeologist 3 alignment.
  source: dig.c dig_up_grave

- text: You disturb the honorable dead!
  games: core
  means: Digging up a grave costs a Samurai 1 alignment.
  source: dig.c dig_up_grave

- text: You unearth a corpse.
  games: core
  means: The grave held an old corpse, too old to eat safely or to sacrifice.
  source: dig.c dig_up_grave

- text:
    - The grave's owner is very upset!
    - Dude!  The living dead!
  games: core
  means: Digging up the grave released a zombie.
  source: dig.c dig_up_grave

- text:
    - You've disturbed a tomb!
    - I want my mummy!
  games: core
  means: Digging up the grave released a mummy.
  source: dig.c dig_up_grave

- text: The grave seems unused.  Strange....
  games: 3.4.3 3.6.7 slashem
  means: The grave held no corpse or monster. Any buried items are in the pit.
  source: dig.c dig_up_grave

- text: The grave is unoccupied.  Strange...
  games: 5.0.0
  means: The grave held no corpse or monster. Any buried items are in the pit.
  source: dig.c dig_up_grave

- text: You disturb the undead!
  games: core
  means:
    3.4.3 3.6.7 slashem: Engraving on a headstone summoned a ghoul, whose touch paralyzes. Each grave does this once.
    5.0.0: Engraving on a headstone, or kicking it, summoned a ghoul, whose touch paralyzes. Each grave does this once.
  source:
    3.4.3 3.6.7 slashem: engrave.c doengrave
    5.0.0: engrave.c disturb_grave

- text: Something begins to crawl out of the toilet!
  games: slashem
  means: Drinking from the toilet produced a brown pudding, whose bite rots armor.
  source: fountain.c drinktoilet

- text: Egad!  There's {monster} in the toilet!
  games: slashem
  means: Drinking from the toilet produced a baby crocodile.
  source: fountain.c drinktoilet

- text: Eek!  There's {monster} in the toilet!
  games: slashem
  means: Drinking from the toilet produced a sewer rat.
  source: fountain.c drinktoilet

- text: You cover it in filth.
  games: slashem
  means: Dipping in the toilet poisoned the weapon.
  source: fountain.c diptoilet

- text:
    - Something is written here in the dust.
    - Something is engraved here on the {surface}.
    - Some text has been burned into the {surface} here.
    - There's some graffiti on the {surface} here.
  games: core
  means: There is an engraving on this square, and the next line gives its text.
  source: engrave.c read_engr_at|sense_engr_at; decl.c c_common_strings

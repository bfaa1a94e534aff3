- text: You produce a high whistling sound.
  games: core
  means: A tin whistle, not cursed. It wakes nearby monsters and calls pets, but does not teleport them.
  source: apply.c use_whistle

- text: You produce a shrill whistling sound.
  games: core
  means: A cursed tin whistle. It wakes nearby monsters.
  source: apply.c use_whistle

- text:
    - You produce a strange whistling sound.
    - You produce a normal whistling sound.
  games: core
  means: 'A magic whistle: it brings your pets on this level next to you.'
  source: apply.c use_magic_whistle

- text:
    - You produce a strange, sharp vibration.
    - You produce a strange, high-pitched whistling sound.
  games: 3.6.7 5.0.0
  means: 'A magic whistle: it brings your pets on this level next to you.'
  source: apply.c use_magic_whistle

- text: You produce a high-pitched humming noise.
  games: core
  means:
    3.4.3 3.6.7 slashem: A cursed magic whistle failed, as it does half the time, and woke nearby monsters.
    5.0.0: A cursed magic whistle failed, as it does half the time, and woke nearby monsters. Half of those failures teleport you to a pet.
  source: apply.c use_magic_whistle

- text: You produce a high-frequency vibration.
  games: 3.6.7 5.0.0
  means:
    3.6.7: A cursed magic whistle failed, as it does half the time, and woke nearby monsters.
    5.0.0: A cursed magic whistle failed, as it does half the time, and woke nearby monsters. Half of those failures teleport you to a pet.
  source: apply.c use_magic_whistle

- text:
    - Your hands get slimy!
    - Your hands are filthier than ever!
  games: core
  means: 'The towel is cursed: your fingers are slippery, so you will drop your weapon.'
  source: apply.c use_towel

- text:
    - Yecch!  Your face now has gunk on it!
    - Yecch!  Your face has more gunk on it!
  games: 3.6.7 5.0.0
  means: 'The towel is cursed, and has blinded you for a few turns. Use #wipe.'
  source: apply.c use_towel

- text:
    - Yecch! Your face now has gunk on it!
    - Yecch! Your face has more gunk on it!
  games: 3.4.3 slashem
  means: 'The towel is cursed, and has blinded you for a few turns. Use #wipe.'
  source: apply.c use_towel

- text: You hear your heart beat.
  games: core
  means: The stethoscope is cursed, and fails like this half the time.
  source: apply.c use_stethoscope

- text:
    - You hear a hollow sound.  This must be a secret door!
    - You hear a hollow sound.  This must be a secret passage!
  games: core
  means: The stethoscope found a secret door or corridor there, and revealed it.
  source: apply.c use_stethoscope

- text: You hear the crackling of hellfire.
  games: core
  means: 'Your stethoscope, pointed down on the Castle level: Gehennom is right below.'
  source: apply.c use_stethoscope

- text: You hear a faint typing noise.
  games: core
  means: You pointed the stethoscope off the edge of the map. It means nothing.
  source: apply.c use_stethoscope

- text: '{monster} is in extraordinary health for a statue.'
  games: 3.6.7 5.0.0
  means: The statue is a trap, and comes alive if you step there or search next to it. Only a Healer can tell.
  source: apply.c its_dead

- text: '{monster} appears to be in extraordinary health for a statue.'
  games: 3.4.3 slashem
  means: The statue is a trap, and comes alive if you step there or search next to it. Only a Healer can tell.
  source: apply.c its_dead

- text: '{monster} is in remarkable health for a statue.'
  games: 3.6.7 5.0.0
  means: The statue has something inside. Break it to get it out. Only a Healer can tell.
  source: apply.c its_dead

- text:
    - You determine that this unfortunate being is mostly dead.
    - You determine that that unfortunate being is mostly dead.
  games: 3.6.7 5.0.0
  means: 'That corpse is going to revive; only a Healer can tell. A troll can be eaten or tinned. Never eat or tin a Rider: eating kills you, and tinning revives it.'
  source: apply.c its_dead

- text: The mirror fogs up and doesn't reflect!
  games: core
  means: The mirror is cursed, and fails half the time.
  source:
    3.4.3 3.6.7 slashem: apply.c use_mirror; objnam.c; objects.c
    5.0.0: apply.c use_mirror; objnam.c; objects.c; objects.h

- text: You look peaked.
  games: core
  means: 'The mirror shows that you are deathly sick. Cure it now: a noncursed unicorn horn, a noncursed potion of extra or full healing, or prayer.'
  source: apply.c use_mirror

- text: You look undernourished.
  games: core
  means: The mirror shows that you are Weak or worse from hunger.
  source: apply.c use_mirror

- text: '{monster} is frightened by its reflection.'
  games: core
  means: The mirror made it flee for a few turns.
  source: apply.c use_mirror

- text: '{monster} is frozen by its reflection.'
  games: core
  means: Your mirror paralyzed the floating eye. Its gaze can still freeze you if you hit it in melee.
  source: apply.c use_mirror

- text: '{monster} doesn''t have a reflection.'
  games: core
  means:
    3.4.3 slashem: Mirrors do nothing to vampires and ghosts.
    3.6.7 5.0.0: Mirrors do nothing to vampires and ghosts. A bat, wolf or fog cloud with no reflection is a vampire.
  source: apply.c use_mirror

- text: But it makes no sound.
  games: core
  means: The Bell of Opening has no charges, so the invocation cannot work. Charge it first.
  source: apply.c use_bell

- text: '{item} issues an unsettling shrill sound...'
  games: core
  means: The Bell of Opening worked on the vibrating square. Read the Book of the Dead right away, with the Candelabrum lit.
  source: apply.c use_bell

- text:
    - Things open around you...
    - '{any} opens...'
  games: core
  means: The blessed Bell of Opening opened nearby doors and locks, or your chain. It used a charge.
  source: apply.c use_bell

- text: You summon {monster}!
  games: core
  means: 'From ringing a bell: it is cursed, and calls a nymph 1 time in 4. Kill her or get away before she steals.'
  source: apply.c use_bell

- text:
    - The candles are being rapidly consumed!
    - The candle is being rapidly consumed!
  games: core
  means: You lit the Candelabrum away from the vibrating square, which cost half the candles' remaining life. Snuff it.
  source: apply.c use_candelabrum

- text:
    - '{item} glows with a strange light!'
    - '{item} radiates a strange warmth!'
    - '{item} throbs palpably!'
  games: core
  means: The Candelabrum is lit with 7 candles on the vibrating square. Ring the Bell, then read the Book of the Dead.
  source: apply.c use_candelabrum; hack.c invocation_message

- text: The candles flicker for a moment, then die.
  games: core
  means: The Candelabrum is cursed, or you are engulfed. Uncurse it before the invocation.
  source: apply.c use_candelabrum

- text: There are only {number} candles in {item}.
  games: core
  means: The invocation needs 7 candles. Apply candles to attach them.
  source: apply.c use_candelabrum

- text: '{item} flickers for a moment, then dies.'
  games: 5.0.0
  means: The lamp or candle is cursed, and fails to light half the time.
  source: apply.c use_lamp; apply.c use_candelabrum

- text: The lamp spills and covers your {body} with oil.
  games: 5.0.0
  means: 'The lamp is cursed: your fingers are slippery, so you will drop your weapon.'
  source: apply.c use_lamp

- text: This {item} has no oil.
  games: core
  means: The lamp is empty, so it is not a magic lamp with a djinni. Dip it in oil or charge it.
  source: apply.c use_lamp

- text: Your lamp has run out of power.
  games: 3.4.3 3.6.7
  means: The brass lantern is empty. Charging refills it; oil does not.
  source: apply.c use_lamp; timeout.c hatch_egg

- text: Your lantern is out of power.
  games: 5.0.0
  means: The brass lantern is empty. Charging refills it; oil does not.
  source: apply.c use_lamp; timeout.c hatch_egg

- text: Your lantern has run out of power.
  games: core
  means: The brass lantern is empty. Charging refills it; oil does not.
  source:
    3.4.3 3.6.7: apply.c fig_transform; timeout.c burn_object
    5.0.0 slashem: apply.c use_lamp; timeout.c burn_object

- text: You smell smoke.
  games: 3.6.7 5.0.0
  means: 'From rubbing a lamp while blind: it is a magic lamp, and the djinni comes 1 rub in 3. Otherwise, a fire trap or ray burned something that you cannot see.'
  source:
    3.6.7: apply.c dorub; zap.c zap_over_floor; trap.c mintrap
    5.0.0: apply.c dorub; zap.c zap_over_floor; trap.c trapeffect_fire_trap

- text:
    - Rubbing the electric lamp is not particularly rewarding.
    - Anyway, nothing exciting happens.
  games: core
  means: A brass lantern never holds a djinni.
  source: apply.c dorub

- text: Your {item} flickers.
  games: core
  means: The oil lamp has 150 or 100 turns of fuel left. A magic lamp never flickers.
  source: timeout.c see_lamp_flicker; timeout.c burn_object

- text: Your {item} flickers considerably.
  games: core
  means: The oil lamp has 50 turns of fuel left.
  source: timeout.c see_lamp_flicker; timeout.c burn_object

- text: Your {item} seems about to go out.
  games: core
  means: The oil lamp has 25 turns of fuel left.
  source: timeout.c burn_object

- text: Your {item} has gone out.
  games: core
  means: The oil lamp is empty. Dip it in oil or charge it.
  source: timeout.c burn_object

- text:
    - Your lantern is getting dim.
    - Batteries have not been invented yet.
  games: core
  means: The brass lantern has 150 turns of power or fewer. Charging refills it.
  source: timeout.c lantern_message

- text:
    - Your candle is getting short.
    - Your candles are getting short.
    - Your candelabrum's candles are getting short.
  games: core
  means: 75 turns of light are left. Snuff them if you need them for the invocation.
  source: timeout.c burn_object

- text:
    - Your {item} flame flickers low!
    - Your candles' flames flicker low!
  games: core
  means: 15 turns of light are left.
  source: timeout.c burn_object

- text: '"scritch, scritch"'
  games: core
  means:
    vanilla: 'The rub told you nothing. If you can see and rubbed something hard, such as an iron weapon, the stone is a touchstone: other gray stones get scratch marks. Blind, every stone does this.'
    slashem: 'The rub told you nothing. If you can see and rubbed something hard, such as an iron helmet, the stone is a touchstone: other gray stones get scratch marks. Blind, every stone does this.'
  source: apply.c use_stone

- text:
    - You see {color} streaks on the stone.
    - You see {color} streaks on the stones.
  games: core
  means: If you rubbed a gem, the stone is a touchstone and the gem is real, not glass. Soft items streak any gray stone. A blessed touchstone names the gem outright.
  source: apply.c use_stone

- text:
    - You make scratch marks on the stone.
    - You make scratch marks on the stones.
  games: core
  means: If you rubbed a gem, the stone is a touchstone and the gem is worthless glass. If you rubbed something hard, such as an iron item, the stone is not a touchstone.
  source: apply.c use_stone

- text:
    - You make {color} scratch marks on the stone.
    - You make {color} scratch marks on the stones.
  games: core
  means: If you rubbed a gem, the stone is not a touchstone, and this says nothing of the gem. Gold and silver mark every gray stone like this.
  source: apply.c use_stone

- text:
    - A sharp crack shatters {item}.
    - Oh, wow, look at the pretty shards.
    - You feel something shatter.
  games: core
  means: The stone is a cursed touchstone, and it destroyed the gem.
  source: apply.c use_stone

- text: 'Oh wow, man: Fractals!'
  games: core
  means: Rubbing on a gray stone tells you nothing while you hallucinate.
  source: apply.c use_stone

- text:
    - For some reason, you cannot drop any of the stone!
    - For some reason, you cannot drop any of the stones!
    - For some reason, you cannot drop the stone!
    - For some reason, you cannot drop the stones!
    - For some reason, you cannot throw any of the stone!
    - For some reason, you cannot throw any of the stones!
    - For some reason, you cannot throw the stone!
    - For some reason, you cannot throw the stones!
    - The stone won't leave your person.
    - The stones won't leave your person.
  games: core
  means: That is a cursed loadstone. Uncurse it with remove curse or holy water, then drop it at once. Prayer only sometimes uncurses it.
  source: do.c canletgo; pickup.c carry_count; pickup.c in_container

- text:
    - You suddenly feel confused.
    - You suddenly feel trippy.
  games: core
  means: 'From a unicorn horn: it is cursed, and can also blind, stun or make you deathly sick. Do not apply it again.'
  source: apply.c use_unicorn_horn

- text:
    - This makes you feel great!
    - This makes you feel better!
  games: 3.4.3 3.6.7 slashem
  means: The unicorn horn restored lost attribute points. "Great" means that nothing is left to fix; after "better", apply it again.
  source: apply.c use_unicorn_horn

- text: Nothing seems to happen.
  games: core
  means: 'From a unicorn horn: you have a trouble that it can cure, but it failed this time, so apply it again. From a dip into a potion: polymorph that left the item the same.'
  source:
    3.4.3 3.6.7 slashem: apply.c use_unicorn_horn; potion.c dodip; decl.c
    5.0.0: apply.c use_unicorn_horn; potion.c dodip; potion.c potion_dip; decl.c

- text: Some of the grease gets all over your {body}.
  games: core
  means: 'The can of grease is cursed: your fingers are slippery, so you will drop your weapon. Wipe them with a towel.'
  source: apply.c use_grease

- text: '{item} slips from your {body}.'
  games: core
  means: 'You dropped the tool: your fingers are slippery, or a can of grease is cursed or you are fumbling.'
  source: apply.c use_grease; write.c dowrite

- text: You get a bad feeling about this.
  games: core
  means: 'The figurine came to life hostile: 8 times in 10 if cursed, 1 in 10 otherwise.'
  source: dog.c make_familiar

- text: The figurine writhes and then shatters into pieces!
  games: core
  means: The figurine's monster could not be made, as when it is genocided.
  source: dog.c make_familiar

- text:
    - You feel {any} drop from your pack!
    - You see {monster} drop out of your pack!
  games: core
  means: An egg that you carried hatched, or a cursed figurine came to life. The figurine's monster is usually hostile.
  source: apply.c fig_transform; timeout.c hatch_egg

- text: As you put {item} inside, you are blasted by a magical explosion!
  games: core
  means:
    3.4.3 3.6.7 slashem: 'Your bag of holding is destroyed, for 6d6 damage: you put in a wand of cancellation, a bag of tricks or another bag of holding. Its contents are lost.'
    5.0.0: 'Your bag of holding is destroyed, for 6d6 damage: you put in a wand of cancellation, a bag of tricks or another bag of holding. Most of its contents are scattered around you.'
  source: pickup.c in_container

- text:
    - '{item} has vanished!'
    - '{item} have vanished!'
    - You see {item} disappear!
    - You notice {item} disappear!
  games: core
  means: 'From a bag: it is a cursed bag of holding, and each item inside has a 1 in 13 chance of vanishing whenever you open it. Uncurse it before you open it again.'
  source: pickup.c mbag_item_gone

- text: It develops a huge set of teeth and bites you!
  games: core
  means: That is a bag of tricks. It holds nothing; applying it creates monsters. Never put it in a bag of holding.
  source:
    3.4.3 slashem: pickup.c doloot
    3.6.7 5.0.0: pickup.c do_loot_cont

- text: '{item} cannot be confined in such trappings.'
  games: core
  means: The real Amulet, the Bell, the Candelabrum and the Book cannot go in a container. A fake Amulet can, so this one is real.
  source: pickup.c in_container

- text:
    - Some food spills out.
    - A potion spills out.
  games: core
  means: That is a horn of plenty, and it used a charge.
  source:
    3.4.3 slashem: apply.c doapply
    3.6.7 5.0.0: mkobj.c hornoplenty; apply.c doapply

- text: Some potions spill out.
  games: 3.6.7 5.0.0
  means: That is a horn of plenty, and it used a charge.
  source: mkobj.c hornoplenty; apply.c doapply

- text: You produce soft music.
  games: core
  means: 'A magic flute: it puts nearby monsters to sleep unless they resist, and used a charge.'
  source: music.c do_improvisation

- text: You produce piped music.
  games: 3.6.7 5.0.0
  means: 'A magic flute: it puts nearby monsters to sleep unless they resist, and used a charge.'
  source: music.c do_improvisation

- text: You produce soft, {any} music.
  games: 5.0.0
  means: 'A magic flute: it puts nearby monsters to sleep unless they resist, and used a charge.'
  source: music.c do_improvisation

- text:
    - '{item} trills.'
    - '{item} toots.'
  games: core
  means: A wooden flute, or a magic flute that has no charges or was played confused. When it trills, it calms nearby snakes.
  source: music.c do_improvisation

- text: You produce a frightful, grave sound.
  games: core
  means: A tooled horn, or a fire or frost horn with no charges. It wakes monsters, and scares those nearby that do not resist.
  source: music.c do_improvisation

- text: You produce a frightful, grave, yet familiar, sound.
  games: 5.0.0
  means: A tooled horn, or a fire or frost horn with no charges. It wakes monsters, and scares those nearby that do not resist.
  source: music.c do_improvisation

- text: '{item} produces very attractive music.'
  games: core
  means: 'A magic harp: it tames nearby monsters unless they resist, and used a charge.'
  source: music.c do_improvisation

- text: '{item} produces very attractive and familiar music.'
  games: 5.0.0
  means: 'A magic harp: it tames nearby monsters unless they resist, and used a charge.'
  source: music.c do_improvisation

- text: You feel very soothing vibrations.
  games: 3.6.7 5.0.0
  means: 'A magic harp: it tames nearby monsters unless they resist, and used a charge.'
  source: music.c do_improvisation

- text:
    - '{item} produces a lilting melody.'
    - '{item} twangs.'
  games: core
  means: A wooden harp, or a magic harp that has no charges or was played confused. The melody calms nearby nymphs.
  source: music.c do_improvisation

- text: You produce a heavy, thunderous rolling!
  games: core
  means:
    3.4.3 3.6.7 slashem: 'A drum of earthquake: it opens pits around you, can destroy altars, thrones and fountains, and wakes the level.'
    5.0.0: 'A drum of earthquake: it opens pits around you, can destroy altars, thrones and fountains, and wakes the level. Never play it near an altar: if that falls, its god strikes you with lightning and disintegration.'
  source: music.c do_improvisation

- text: The entire {any} is shaking around you!
  games: 3.6.7 5.0.0
  means:
    3.6.7: 'A drum of earthquake: it opens pits around you, can destroy altars, thrones and fountains, and wakes the level.'
    5.0.0: 'A drum of earthquake: it opens pits around you, can destroy altars, thrones and fountains, and wakes the level. Never play it near an altar: if that falls, its god strikes you with lightning and disintegration.'
  source: music.c do_improvisation

- text: The entire dungeon is shaking around you!
  games: 3.4.3 slashem
  means: 'A drum of earthquake: it opens pits around you, can destroy altars, thrones and fountains, and wakes the level.'
  source: music.c do_improvisation

- text: You beat a deafening row!
  games: core
  means:
    3.4.3 slashem: A leather drum, or a drum of earthquake with no charges. It wakes monsters and scares those nearby.
    3.6.7 5.0.0: A leather drum. It wakes monsters and scares those nearby, and deafens you for a while.
  source: music.c do_improvisation

- text: You beat a familiar deafening row!
  games: 5.0.0
  means: A leather drum. It wakes monsters and scares those nearby, and deafens you for a while.
  source: music.c do_improvisation

- text: You extract a loud noise from {item}.
  games: core
  means: A bugle. It wakes the soldiers on the level and turns them hostile, and the town watch too.
  source: music.c do_improvisation

- text:
    - You hear {number} tumbler click and {number} gear turn.
    - You hear {number} tumbler click and {number} gears turn.
    - You hear {number} tumbler click.
    - You hear {number} {any} click and {number} gear turn.
    - You hear {number} {any} click and {number} gears turn.
    - You hear {number} gear turn.
    - You hear {number} gears turn.
  games: core
  means: 'A hint at the drawbridge''s tune, as in Mastermind: each gear is a right note in the right place, each tumbler a right note in the wrong place. The tune is 5 notes, A to G.'
  source:
    3.4.3 slashem: music.c do_play_instrument
    3.6.7 5.0.0: music.c do_play_instrument; music.c awaken_soldiers

- text: You seem to be out of tins.
  games: core
  means: The tinning kit has no charges. Charging refills it.
  source: apply.c use_tinning_kit

- text: '"Yes...  But War does not preserve its enemies..."'
  games: core
  means: Riders cannot be tinned, and trying revived this one.
  source: apply.c use_tinning_kit

- text:
    - You need some water when you use that.
    - Better not waste bottled water for that.
  games: slashem
  means: To sharpen a weapon on that stone, stand at a fountain, sink, toilet or pool.
  source: apply.c use_whetstone

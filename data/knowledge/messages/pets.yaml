- text: You have a sad feeling for a moment, then it passes.
  games: core
  means: A pet of yours died out of your sight. There is no penalty unless you killed it.
  source:
    3.4.3 3.6.7 slashem: mon.c monkilled
    5.0.0: mon.c mondead

- text:
    - You feel sad for a moment.
    - You feel bummed for a moment.
  games: core
  means: A pet of yours starved to death out of your sight.
  source:
    3.4.3 3.6.7 slashem: dogmove.c dog_hunger
    5.0.0: dogmove.c dog_hunger; dogmove.c dog_starve

- text: '{monster} starves.'
  games: core
  means: Your pet died of hunger.
  source:
    3.4.3 3.6.7 slashem: dogmove.c dog_hunger
    5.0.0: dogmove.c dog_hunger; dogmove.c dog_starve

- text: '{monster} is confused from hunger.'
  games: core
  means: Your pet is starving, and dies in 250 turns unless it eats. Its maximum HP is cut to a third, and it may attack you. Throw it food now.
  source: dogmove.c dog_hunger

- text: You feel worried about {monster}.
  games: core
  means: That pet is starving out of your sight, and dies in 250 turns unless it eats. Find it and throw it food.
  source: dogmove.c dog_hunger

- text: '{monster} seems famished.'
  games: 5.0.0
  means: Your pet is hungry. Throw it food.
  source: sounds.c beg

- text: '"I''m hungry."'
  games: core
  means: Your pet is hungry. Throw it food.
  source: sounds.c beg

- text: '{monster} moves only reluctantly.'
  games: 3.4.3 slashem
  means:
    3.4.3: At least one item on the square that your pet stepped onto is cursed. Items that it steps on freely are not cursed, unless food lies there too.
    slashem: At least one item on the square that your pet stepped onto is cursed. Items that it steps on freely are not cursed, unless food lies there too. Undead and demon pets balk at blessed items instead.
  source: dogmove.c dog_move

- text: '{monster} steps reluctantly over {item}.'
  games: 3.6.7
  means: At least one item on the square that your pet stepped onto is cursed, not always the one named. Items that it steps on freely are not cursed, unless food lies there too.
  source: dogmove.c dog_move

- text:
    - '{monster} steps reluctantly onto {item}.'
    - '{monster} steps reluctantly over {item}.'
  games: 5.0.0
  means: At least one item on the square that your pet stepped onto is cursed, not always the one named. Items that it steps on freely are not cursed, unless food lies there too.
  source: dogmove.c dog_move

- text: '{monster} devours {item}.'
  games: core
  means: 'The food that you threw tamed it: it is now your pet.'
  source: dogmove.c dog_eat

- text: '{monster} spits {item} out in disgust!'
  games: core
  means: The item was rustproof. The rust monster removed the proofing, and is stunned.
  source: dogmove.c dog_eat

- text: You see {any} appear where {monster} was!
  games: 3.6.7 5.0.0
  means: Your pet ate a mimic corpse, and looks like something else until it has finished eating.
  source: dogmove.c quickmimic

- text: You sense that {monster} feels rather {any}-ish.
  games: 5.0.0
  means: Your pet ate a mimic corpse, and looks like something else until it has finished eating.
  source: dogmove.c quickmimic

- text:
    - '{monster} breaks loose of its leash!'
    - '{monster} breaks loose of his leash!'
    - '{monster} breaks loose of her leash!'
  games: core
  means: Your leashed pet attacked you, through conflict or confusion, and is off the leash.
  source: dogmove.c dog_move; role.c genders

- text: Your leash goes slack.
  games: core
  means:
    3.4.3 3.6.7 slashem: Your leashed pet starved to death, or was teleported away and is off the leash.
    5.0.0: Your leashed pet starved to death, or was teleported away, or ate a mimic and is off the leash.
  source:
    3.4.3 3.6.7 slashem: dogmove.c dog_hunger; teleport.c teleport_pet
    5.0.0: dogmove.c dog_starve; teleport.c teleport_pet

- text:
    - '{monster} turns on you!'
    - You feel uneasy about {monster}.
  games: slashem
  means: Your pet betrayed you and is hostile. Treacherous kinds can do this whenever they have at least as many HP as you, even if never abused. Abuse and low tameness make it likelier.
  source: dogmove.c betrayed

- text: Your leash falls slack.
  games: core
  means: 'Your pet is off the leash, out of your sight: it died, changed form, left the level or went wild.'
  source: apply.c m_unleash

- text:
    - '{monster} pulls free of its leash!'
    - '{monster} pulls free of his leash!'
    - '{monster} pulls free of her leash!'
  games: core
  means: It is off the leash, having gone wild or taken a form that a leash does not fit.
  source: apply.c m_unleash; role.c genders

- text:
    - You feel the leash go slack.
    - You feel a leash go slack.
  games: core
  means: Your pet could not be pulled to you as you left, and is off the leash.
  source:
    3.4.3 3.6.7 slashem: apply.c next_to_u
    5.0.0: apply.c mleashed_next2u

- text: You pull on the leash.
  games: core
  means:
    vanilla: 'Your pet is over 3 squares behind. Wait for it: past 5 squares, the leash snaps loose.'
    slashem: Your pet is at the end of its leash. Wait for it, or the leash snaps loose.
  source:
    vanilla: apply.c check_leash
    slashem: apply.c action_leash

- text: '{monster} leash snaps loose!'
  games: core
  means:
    vanilla: You got over 5 squares from your pet, and it is off the leash. The leash is undamaged.
    slashem: You got too far from your pet, and it is off the leash. The leash is undamaged.
  source:
    vanilla: apply.c check_leash
    slashem: apply.c action_leash

- text: '{monster} is choked by the leash!'
  games: 3.6.7 5.0.0
  means: The leash is cursed, and hurts your pet when you get over 3 squares away. Past 5 it kills. Stay close until you uncurse it.
  source: apply.c check_leash

- text: '{monster} chokes on the leash!'
  games: 3.4.3 slashem
  means:
    3.4.3: The leash is cursed, and hurts your pet when you get over 3 squares away. Past 5 it kills. Stay close until you uncurse it.
    slashem: The leash is cursed, and hurts your pet when you get too far away, and can kill it. Stay close until you uncurse it.
  source:
    3.4.3: apply.c check_leash
    slashem: apply.c action_leash

- text: Your leash chokes {monster} to death!
  games: core
  means: 'The leash is cursed, and it killed your pet. That counts as your kill: -15 alignment and -1 Luck.'
  source:
    vanilla: apply.c check_leash
    slashem: apply.c action_leash

- text: The leash would not come off!
  games: core
  means:
    vanilla: The leash is cursed, and chokes your pet if you get over 3 squares away. Uncurse it.
    slashem: The leash is cursed, and chokes your pet if you get too far away. Uncurse it.
  source:
    3.4.3 3.6.7 slashem: apply.c use_leash
    5.0.0: apply.c use_leash_core

- text: You cannot leash any more pets.
  games: core
  means: You can have only two pets on leashes.
  source: apply.c use_leash

- text: The leash is tied around your hand.
  games: core
  means: You cannot drop a leash in use. Apply it at your pet to take it off.
  source: do.c canletgo

- text: '{monster} is still eating.'
  games: core
  means: Your pet did not follow you, and stays on the level that you left; it loses tameness while you are away. If it is your steed, you must wait for it to finish before you can move on.
  source:
    3.4.3 slashem: dog.c keepdogs; do.c dodown
    3.6.7 5.0.0: dog.c keepdogs; steed.c stucksteed

- text: '{monster} is still trapped.'
  games: core
  means: 'Your pet is caught in a trap, and stays on the level that you left. Go back soon: pets lose tameness while you are away.'
  source: dog.c keepdogs

- text:
    - Its leash suddenly comes loose.
    - His leash suddenly comes loose.
    - Her leash suddenly comes loose.
    - '{monster} leash goes slack.'
  games: core
  means: Your leashed pet could not follow you, and stays on the level that you left.
  source: dog.c keepdogs

- text: '{monster} seems very disoriented for a moment.'
  games: core
  means: 'It failed to leave the level: it carries the Amulet of Yendor, or tried to level teleport on the Planes.'
  source: dog.c keepdogs; teleport.c mlevel_tele_trap

- text: '{monster} is no longer tame.'
  games: 3.6.7 5.0.0
  means: Your pet came back to life peaceful, not tame. Tame it again.
  source: dog.c wary_dog

- text: '{monster} has become feral.'
  games: 3.6.7 5.0.0
  means: Your pet came back to life hostile. That is likely if you killed or abused it.
  source: dog.c wary_dog

- text:
    - '{monster} refuses to look you in the eye.'
    - '{monster} seems unable to look you in the eye.'
    - '{monster} avoids your gaze.'
  games: core
  means: Your revived pet is no longer tame, as you killed or abused it. "Refuses" means hostile; "seems unable" means peaceful.
  source: dog.c wary_dog

- text:
    - '{monster} seems quite friendly.'
    - '{monster} seems quite approachable.'
  games: 5.0.0
  means: It is now your pet.
  source: dog.c tamedog

- text:
    - '{monster} seems more amiable.'
    - '{monster} seems really chill.'
  games: 5.0.0
  means: Taming made it peaceful, and tame too if it can be tamed. No further line says which, so look at it.
  source: dog.c tamedog

- text: '{monster} grows up into {any}.'
  games: 3.6.7 5.0.0
  means: It gained enough levels to become its bigger form. A pet stays tame.
  source: makemon.c grow_up

- text:
    - As {monster} grows up into {any}, it dies!
    - As {monster} grows up into {any}, it expires!
    - As {monster} grows up into {any}, he dies!
    - As {monster} grows up into {any}, he expires!
    - As {monster} grows up into {any}, she dies!
    - As {monster} grows up into {any}, she expires!
  games: core
  means: It grew into a species that has been genocided, and died.
  source: makemon.c grow_up; role.c genders

- text:
    - May {monster} roast in peace.
    - May {monster} rust in peace.
    - May {monster} rot in peace.
  games: 5.0.0
  means: Your pet golem was destroyed by fire, rust or rot.
  source: mon.c monkilled

- text:
    - Its cries sound like "mommy."
    - Its cries sound like "daddy."
    - Their cries sound like "mommy."
    - Their cries sound like "daddy."
  games: 3.4.3 3.6.7 slashem
  means: The egg that you carried hatched, and the baby is tame.
  source: timeout.c hatch_egg

- text: '"Gleep!"'
  games: core
  means: A dragon egg hatched in your pack, and the baby is tame.
  source: timeout.c hatch_egg

- text:
    - You hear the rumble of distant thunder...
    - You hear the studio audience applaud!
  games: core
  means: 'You killed your own pet: -15 alignment and -1 Luck. Your god is not angered, but do not pray while your alignment record or Luck is negative.'
  source: mon.c xkilled

- text: '{monster} whines.'
  games: core
  means: Your dog is hungry, caught in a trap, confused, scared or barely tame. If it came unprompted, it is hungry or balking at a leash or trap.
  source:
    vanilla: sounds.c domonnoise; sounds.c whimper
    slashem: sounds.c domonnoise; sounds.c whimper_sound

- text: '{monster} yips.'
  games: core
  means: Your dog is well fed, with over 1,000 turns before it is hungry.
  source: sounds.c domonnoise

- text: '{monster} barks.'
  games: core
  means: The dog is peaceful or tame. A pet that barks is not hungry yet.
  source: sounds.c domonnoise

- text: '{monster} howls.'
  games: core
  means: A canine at night under a full moon. It says nothing of its hunger.
  source: sounds.c domonnoise

- text: '{monster} meows.'
  games: core
  means: Your cat is hungry. Throw it meat.
  source: sounds.c domonnoise

- text: '{monster} purrs.'
  games: core
  means: Your cat is well fed, with over 1,000 turns before it is hungry.
  source: sounds.c domonnoise

- text: '{monster} mews.'
  games: core
  means: Your cat is content, and not hungry yet.
  source: sounds.c domonnoise

- text: '{monster} yowls.'
  games: core
  means: Your cat is confused, scared, caught in a trap or barely tame. Starving also confuses it.
  source: sounds.c domonnoise

- text: '{monster} whinnies.'
  games: core
  means: Your horse is hungry. Throw it apples, carrots or other plant food.
  source: sounds.c domonnoise

- text: '{monster} whickers.'
  games: core
  means: Your horse is content, and not hungry.
  source: sounds.c domonnoise

- text: '{monster} neighs.'
  games: core
  means: The horse is not tame, or its tameness is under 5. Feeding a pet raises it.
  source: sounds.c domonnoise

- text:
    - '{monster} yelps!'
    - '{monster} yowls!'
  games: core
  means: You hurt your pet, which lowers its tameness, or pulled on its leash. It is still tame.
  source:
    vanilla: sounds.c yelp; dog.c abuse_dog
    slashem: sounds.c yelp_sound; dog.c abuse_dog

- text: You slip while trying to get on {monster}.
  games: core
  means:
    3.4.3 3.6.7 slashem: You failed to mount, and took 10 to 14 damage. It always fails if you are confused, fumbling or slippery, or the saddle is cursed; otherwise it is safe once your level plus its tameness is 21 (20 for a Knight).
    5.0.0: You failed to mount, and took 10 to 14 damage. It always fails if you are confused, fumbling or slippery, or the saddle is cursed or greased; otherwise it is safe once your level plus its tameness is 21 (20 for a Knight).
  source: steed.c mount_steed

- text: Maybe you should find a designated driver.
  games: core
  means: You cannot mount while hallucinating.
  source: steed.c mount_steed

- text: I think {monster} would mind.
  games: core
  means: You can ride only a tame monster, and not a minion.
  source: steed.c use_saddle

- text:
    - Your rusty armor is too stiff to be able to mount {monster}.
    - Your corroded armor is too stiff to be able to mount {monster}.
  games: core
  means: You cannot mount in eroded metal body armor. Repair it or take it off.
  source: steed.c mount_steed

- text:
    - You can't.  The saddle is cursed.
    - You can't.  The saddle seems to be cursed.
  games: core
  means:
    3.4.3 3.6.7 slashem: You cannot dismount until the saddle is uncursed. Prayer can do it.
    5.0.0: You cannot dismount until the saddle is uncursed. Prayer can do it, as can remove curse.
  source: steed.c dismount_steed

- text:
    - You've been through the dungeon on {monster} with no name.
    - It felt good to get out of the rain.
  games: core
  means: You dismounted from a steed that you have not named. It means nothing more.
  source: steed.c dismount_steed

- text: You are held back by your pet!
  games: core
  means: A pet on a cursed leash is not next to you, or your steed carries the Amulet, so you cannot leave the level.
  source: do.c doup; trap.c fall_through; apply.c next_to_u

- text: '{monster} catches {item}.'
  games: core
  means: Your pet caught the food that you threw, and eats it, which raises its tameness.
  source: dog.c tamedog

- text:
    - '{monster} can''t follow you into the Black Market.'
    - '{monster} can''t follow you through the portal.'
  games: slashem
  means: Pets cannot pass the black market's portal, and stay behind.
  source: dog.c keepdogs

- text: You stop.  {monster} is in the way!
  games: core
  means: You failed to swap places, which happens 1 time in 7, and always in a shop or while you are punished. No harm is done; try again or go around.
  source: uhitm.c attack|do_attack

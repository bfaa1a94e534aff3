- title: Taming with food
  aliases:
    - getting a pet
    - taming
  games: core
  lead:
    3.4.3 slashem: "Throw food that it likes at a dog, cat or horse to tame it: tripe, a food ration, an egg or a fresh safe corpse for dogs and cats; an apple, carrot or other fruit for horses. Other food only makes it peaceful."
    3.6.7 5.0.0: "Throw food that it likes at a dog, cat or horse to tame it: tripe, a food ration, an egg or a fresh safe corpse for dogs and cats; an apple, carrot or other fruit for horses. Other food only makes a dog or cat peaceful."
  facts:
    - 3.6.7 5.0.0: A banana tames a monkey or an ape. Wolves, jackals and other wild animals ignore thrown food.
      3.4.3: Wolves, jackals and other wild animals ignore thrown food.
      slashem: Cheese works on most rats, carrots on rabbits, and bananas on apes and yetis. Wolves and jackals ignore thrown food.
    - On a full moon night, food fails to tame a dog 5 times in 6.
  asks:
    - how do i tame a dog
    - how do i get a new pet
    - what do i throw at a cat to tame it
    - how do i tame a horse
    - can i tame a hostile kitten with food
    - does a food ration tame a dog
    - how to retame my pet
    - what food tames a horse or pony
    - what do i feed a dog to tame it
    - what do i throw at a wild dog or cat
    - how do i tame a pony
    - can i get another pet
    - how do i get more pets
  source: dog.c tamedog; dog.c dogfood; mondata.h befriend_with_obj; dothrow.c thitmonst

- title: Taming with magic
  aliases:
    - what can be tamed
    - untameable monsters
  games: core
  lead: You cannot tame shopkeepers, priests, other humans, covetous monsters, Medusa, minions of a god, or major demons (unless you are one). A scroll of taming or charm monster tames most others that fail to resist.
  facts:
    - Most monsters that cannot be tamed become peaceful instead, as does a paralyzed one. A cursed scroll only angers.
    - slashem: A few more monsters are never tameable, and in the Black Market taming only angers.
  asks:
    - how do i get a dragon or a lich as a pet
    - can i have a pet dragon
    - what monsters can be tamed
    - can i tame a dragon
    - can i tame a shopkeeper
    - can i tame demons
    - why didnt charm monster tame it
    - which monsters are untameable
    - can i tame an archon
    - can i tame a nymph with a scroll
    - can a soldier ant be tamed
  source: dog.c tamedog; read.c maybe_tame

- title: Feeding a pet
  aliases:
    - pet food
    - what dogs and cats eat
  games: core
  lead: Dogs and cats eat tripe, meatballs, eggs and fresh safe corpses at any time, food rations and sweets when hungry, and fruit only when starving. Throw or drop it near them.
  facts:
    - Each meal adds 1 tameness, up to 20.
  asks:
    - what do dogs eat
    - how do i feed my pet
    - what can i feed my cat
    - will my kitten eat a food ration
    - my dog is hungry what do i give it
    - what is tripe for
    - why does my pet eat all the corpses
  source: dog.c dogfood; dogmove.c dog_eat

- title: What pets refuse to eat
  aliases:
    - pets and dangerous corpses
  games: core
  lead: A pet will not eat a corpse that would petrify, poison or burn it, such as a cockatrice's. Nor will it eat one 50 or more turns old, except a lizard or lichen. Dogs and cats also leave tins alone.
  facts:
    - 3.4.3 3.6.7 slashem: It will eat a chameleon corpse, and polymorph.
      5.0.0: It avoids corpses that would polymorph it, unless it is starving or barely tame.
  asks:
    - would my kitten eat a cockatrice
    - will my little dog try to eat a deadly corpse
    - will my pet eat something that kills it
    - is it safe to leave a cockatrice corpse near my dog
    - why wont my dog eat this corpse
    - do pets avoid poisonous corpses
    - can my pet get food poisoning
    - will my cat eat old corpses
    - will my pet eat a lizard corpse
  source: dog.c dogfood; dogmove.c dog_eat

- title: Pet treats
  aliases:
    - treats
    - a pet's favorite food
  games: core
  lead: A dog's or cat's treats are tripe rations, meatballs, meat sticks and meat rings. A horse's are apples and carrots. A pet eats a treat even when it is not hungry, and follows you more closely while you carry one.
  asks:
    - what counts as a treat for my pet
    - what is a dogs favorite food
    - best food to reward a pet
    - what do ponies like most
    - why is my dog glued to me when i carry tripe
    - are meatballs good for pets
  source: dog.c dogfood; dogmove.c dog_goal

- title: What pets grow into
  aliases:
    - grown-up pets
  games: core
  lead: A kitten becomes a housecat at level {monster:housecat.level}, then a large cat at {monster:large cat.level}. A little dog becomes a dog, then a large dog, at the same levels. A pony becomes a horse, then a warhorse.
  facts:
    - A pony changes at levels {monster:horse.level} and {monster:warhorse.level}. Pets gain levels by killing.
  asks:
    - when does my kitten become a housecat
    - what does a little dog turn into
    - when does a pony turn into a warhorse
    - what is the final form of my pet
    - do pets evolve
    - what comes after housecat
  source: mondata.c grownups; makemon.c grow_up

- title: Feeding a horse
  aliases:
    - what horses eat
    - pony food
  games: core
  lead: Horses eat apples, carrots, and vegan corpses such as lichens at any time, and other fruit and vegetables when hungry. They take food rations only when starving, and never meat corpses.
  asks:
    - what do horses eat
    - how do i feed my pony
    - my horse is starving
    - will a pony eat food rations
    - what can i feed my warhorse
    - do horses eat corpses
    - my horse wont eat
  source: dog.c dogfood

- title: A starving pet
  aliases:
    - pet hunger
    - confused from hunger
  games: core
  lead: 'A pet that is "confused from hunger" has a third of its maximum HP and dies in 250 turns unless it eats. Throw it food now: a starving pet accepts nearly any ration or fruit.'
  facts:
    - That stage comes 500 turns after it gets hungry. A meal restores its maximum HP.
    - A confused pet may attack you.
  asks:
    - my pet is confused from hunger
    - can pets starve to death
    - how long until my dog starves
    - why is my cat attacking me and confused
    - i feel worried about my pet
    - do i need to feed my pet
  source: dogmove.c dog_hunger; dogmove.c dog_eat; dog.c dogfood

- title: Taking a pet on stairs
  aliases:
    - pet following
    - pets and stairs
  games: core
  lead: A pet comes with you only if it is next to you as you take the stairs, fall or level teleport, and is not eating, trapped or asleep. Wait beside the stairs for it, or use a leash or magic whistle.
  asks:
    - how to make my pet come down to the next level with me
    - how do i bring my pet downstairs
    - why didnt my dog follow me
    - does my pet need to be adjacent on the stairs
    - my cat got left behind on the stairs
    - will my pet follow me through a trapdoor
    - do pets follow through portals
    - can my pet use stairs
  source: dog.c keepdogs; mondata.c levl_follower

- title: A pet left behind
  aliases:
    - pet going wild
    - feral pet
  games: core
  lead: A pet on another level loses 1 tameness every 150 turns, and is wild at 0. A dog, cat or horse starts at 10 and gains 1 a meal, up to 20. It also turns hostile if you return over 750 turns after it got hungry.
  facts:
    - It does not starve to death while you are away. Throw food to tame a dog, cat or horse again.
    - slashem: Only animals, mindless pets, demons, undead and werecreatures lose tameness with time.
  asks:
    - how long until my pet goes wild
    - will my dog stay tame if i leave it on another level
    - why is my old pet hostile
    - i left my cat upstairs will it go feral
    - does my pet die if i leave it behind
    - how fast does tameness drop
  source: dog.c mon_catchup_elapsed_time; dog.c initedog

- title: Tameness
  aliases:
    - pet loyalty
  games: core
  lead: Tameness runs from 1 to 20. Dogs, cats and horses start at 10, other pets at 5. Each meal adds 1. Hitting a pet takes 1 off, as does every 150 turns apart; at 0 it is no longer your pet.
  facts:
    - With conflict or aggravate monster, hitting it halves its tameness.
    - slashem: Some kinds of pet can turn traitor when they have at least as many HP as you.
  asks:
    - what is tameness
    - how do i make my pet more loyal
    - how do i raise tameness
    - i accidentally hit my pet is that bad
    - what lowers tameness
    - what is max tameness
  source: dog.c initedog; dog.c abuse_dog; dogmove.c dog_eat; dog.c mon_catchup_elapsed_time

- title: Leashing a pet
  aliases:
    - using a leash
  games: core
  lead: Apply a leash toward an adjacent pet, and again to free it. A leashed pet stays near and is pulled to you at stairs. You can lead two at once. A cursed leash can choke your pet to death.
  facts:
    - vanilla: An uncursed leash snaps loose if the pet gets over 5 squares away.
  asks:
    - how do i use a leash
    - how do i keep my pet close
    - how many pets can i leash
    - can a leash kill my pet
    - how do i take the leash off
    - does a leash bring my dog down stairs
    - how do i unleash my dog
  source: apply.c use_leash; apply.c check_leash; apply.c next_to_u

- title: Calling a pet
  aliases:
    - whistling for a pet
    - finding your pet
  games: core
  lead: A magic whistle brings every pet on the level next to you at once, even out of traps. A tin whistle only makes pets in earshot head for you for a few turns. Neither reaches another level.
  facts:
    - A cursed magic whistle fails half the time.
  asks:
    - how do i call my pet
    - how do i get my dog to come to me
    - i lost my cat on this level
    - does a tin whistle call pets
    - does a magic whistle work across levels
    - how do i get my pet out of a pit
    - my pet is stuck in a pit
  source: apply.c use_magic_whistle; apply.c use_whistle; dogmove.c dog_move

- title: Pets and cursed items
  aliases:
    - pet testing
    - moves only reluctantly
  games: core
  lead: Drop an item where your pet walks, and watch. If it steps there with no message, or picks the item up, the item is not cursed. If it avoids the square or moves "reluctantly", something there is cursed.
  facts:
    - It cannot tell blessed from uncursed. Food on the square spoils the test, and a minion such as a guardian angel ignores curses.
    - slashem: "Undead and demon pets are the other way round: they avoid blessed items, not cursed ones. Pets made by a sphere spell avoid nothing."
  asks:
    - how do i curse test with my pet
    - what does it mean when my dog steps reluctantly
    - my cat picked up an item is it safe
    - why wont my pet walk over this item
    - how does pet testing work
    - can my pet tell if something is blessed
    - why does my pet avoid that square
    - my dog wont walk over an item
  source: dogmove.c dog_move; dogmove.c dog_invent

- title: Stealing with a pet
  aliases:
    - pet shoplifting
    - pet theft
  games: core
  lead: An item that your pet carries out of a shop is yours for free, and the shopkeeper stays calm. Wait outside, clear of the door, until it brings something. Pets do not pick up cursed items.
  facts:
    - Giving it a treat just after it drops something trains it to fetch more.
    - slashem: Pets cannot enter the Black Market.
  asks:
    - how do i get my pet to steal from a shop
    - does the shopkeeper get mad if my dog takes something
    - can my cat shoplift
    - is pet stealing safe
    - how do i rob a store with my pet
    - my dog dropped a shop item outside is it mine
    - my dog picked up something in a shop
  source: dogmove.c dog_invent; dogmove.c dog_eat

- title: Training a pet to fetch
  aliases:
    - apport
  games: core
  lead: "Throw your pet a treat right after it drops an item near you: tripe or a meatball for a dog or cat, an apple or carrot for a horse. That raises its apport, which makes it pick things up and bring them more often."
  facts:
    - The sooner and closer the treat, the greater the gain.
  asks:
    - what is apport
    - how do i train my pet to fetch
    - how do i make my dog bring me items
    - when should i reward my pet
    - why does my pet not pick anything up
    - how to train a cat to steal better
    - why does my cat keep picking stuff up and dropping it
  source: dogmove.c dog_eat; dogmove.c dog_invent; dog.c dogfood

- title: How pets grow
  aliases:
    - pet leveling
    - pet growth
  games: core
  lead: "A pet grows by killing monsters, not by eating: each kill raises its maximum HP, and it gains a level as they pass 8 a level."
  facts:
    - It stops at one and a half times the base level of its final form, or level 5 if that is more.
  asks:
    - how do i level up my pet
    - how do pets gain experience
    - how does my little dog grow up
    - does feeding make my pet stronger
    - how do i get my pet more hp
    - how do i make my cat tougher
  source: makemon.c grow_up

- title: Healing a pet
  aliases:
    - pet HP
    - injured pet
  games: core
  lead: A pet heals 1 HP every 20 turns, or 1 a turn if it regenerates. To heal it faster, cast healing or extra healing at it, or hit it with a potion of healing.
  facts:
    - A stethoscope shows its HP.
    - slashem: Golems do not heal by themselves.
  asks:
    - how do i heal my pet
    - do pets regenerate hp
    - my dog is almost dead how do i help it
    - can i cast healing on my cat
    - how fast do pets heal
    - can i throw a healing potion at my pet
    - how do i save my pet from dying
  source: monmove.c mon_regen; zap.c bhitm; potion.c potionhit

- title: Swapping places with a pet
  aliases:
    - displacing a pet
    - pet in the way
  games: core
  lead: Walk into your pet to swap places. It fails 1 time in 7, and always in a shop or while you are punished. Swapping it into a trap or water can kill it, which usually angers your god.
  facts:
    - If you are confused, stunned or hallucinating, or cannot see or sense it, you may attack it instead.
    - 5.0.0: You can also swap with most peaceful monsters.
  asks:
    - how do i get past my pet
    - my dog is in the way
    - why cant i swap places with my cat in a shop
    - will i attack my pet if i walk into it
    - my pet is blocking the corridor
    - is displacing my pet safe
    - i stepped on my pet
  source: uhitm.c attack|do_attack; hack.c domove|domove_swap_with_pet

- title: What pets will attack
  aliases:
    - pets and peacefuls
  games: core
  lead:
    3.4.3 3.6.7 slashem: A pet attacks peaceful monsters as well as hostile ones, and you are not blamed. It leaves alone anything 2 or more levels above it, so only a strong pet picks a fight with a shopkeeper or priest.
    5.0.0: A pet attacks peaceful monsters as well as hostile ones, and you are not blamed. At full health it takes on monsters up to 2 levels above it, and fewer as it is hurt, so only a strong pet fights a shopkeeper.
  facts:
    - It spares your quest leader and guardians, and all peacefuls while under a quarter of its HP.
    - slashem: Mindless pets ignore the level limit.
  asks:
    - will my pet attack the shopkeeper
    - why wont my pet fight this monster
    - do i get blamed if my dog kills a peaceful
    - will my pet attack the priest
    - does my cat attack watchmen
    - is it murder if my pet does it
  source: dogmove.c dog_move

- title: Killing your pet
  aliases:
    - pet killing penalty
  games: core
  lead: Killing your own pet costs at least 15 alignment and 1 Luck, so prayer may fail until your Luck recovers. There is no penalty when a monster or a trap kills it without your help.
  facts:
    - If it dies because you swapped it into a trap or water, 3 times in 4 you lose 15 alignment and your god gets angry.
  asks:
    - what happens if i kill my pet
    - i accidentally killed my dog
    - is there a penalty when my pet dies
    - can i pray after killing my cat
    - rumble of distant thunder after killing my pet
    - does my god care if my pet dies
  source: mon.c xkilled; hack.c domove|domove_core|domove_swap_with_pet

- title: Reviving a pet
  aliases:
    - dead pet
    - resurrecting a pet
  games: core
  lead: Zap undead turning at your pet's corpse, or cast stone to flesh on its statue, to bring it back. It usually returns tame, but never if you killed it yourself or hit it more than twice.
  asks:
    - can i bring my pet back to life
    - my dog died can i revive it
    - how do i resurrect my cat
    - does undead turning work on a pet corpse
    - my pet got turned to stone
    - will my revived pet still be tame
    - my pet died what now
    - my kitten is dead
  source: dog.c wary_dog; zap.c revive; trap.c animate_statue

- title: A pet's noises
  aliases:
    - chatting to a pet
    - whining pet
  games: core
  lead: "Use #chat on a pet. A hungry dog whines, a hungry cat meows and a hungry horse whinnies. A well-fed dog yips, and a well-fed cat purrs. Barking, mewing and whickering mean all is well."
  facts:
    - A dog also whines, and a cat yowls, when trapped, confused, scared or barely tame.
  asks:
    - how do i tell if my pet is hungry
    - why is my dog whining
    - what does it mean when my cat yowls
    - what does chatting with my pet do
    - my kitten purrs
    - my pony whinnies
  source: sounds.c domonnoise

- title: What can be ridden
  aliases:
    - mounts
    - steeds
  games: core
  lead: You can ride a tame, saddled monster of at least medium size that is a horse or unicorn, a quadruped (q), centaur, dragon, jabberwock, ki-rin or couatl. Dogs and cats cannot be saddled.
  asks:
    - what can i ride
    - can i ride a dragon
    - can i saddle my dog
    - which monsters can be mounts
    - can i ride a unicorn
    - what steeds are there
  source: steed.c can_saddle; steed.c mount_steed

- title: Mounting a steed
  aliases:
    - riding
    - how to ride
  games: core
  lead: "Apply a saddle to a tame steed, then #ride. It is sure to work if your level plus its tameness is 20 or more; each point short is a 5% chance to slip, for 10 to 14 damage. Use #ride again to get off."
  facts:
    - You always slip if confused, fumbling or slippery-fingered, or if the saddle is cursed.
    - 5.0.0: A greased saddle also makes you slip.
    - You cannot mount while Stressed, hallucinating, punished, with wounded legs, or in rusty or corroded body armor.
    - Unless you are a Knight, each try costs 1 tameness, which is taken off before the roll.
  asks:
    - how do i ride a horse
    - why do i keep slipping off my pony
    - what are the odds of mounting
    - can mounting my horse kill me
    - how do i dismount
    - is it safe to ride at level 1 as a knight
    - why cant i mount my steed
  source: steed.c mount_steed; steed.c doride

- title: Saddling a steed
  aliases:
    - putting on a saddle
  games: core
  lead: Apply the saddle toward the animal. On a tame one the chance is at least 20% for each of your experience levels, plus your Dexterity, less 20% if unskilled in riding. If it resists, just try again.
  facts:
    - Tameness, Charisma, being a Knight, and riding gloves or boots add to the chance. A cursed saddle takes off 50%.
  asks:
    - how do i put a saddle on a horse
    - why does my horse resist the saddle
    - how do i use a saddle
    - chance to saddle a pony
    - do riding gloves help with saddling
    - cant get the saddle on
  source: steed.c use_saddle

- title: Arming a pet
  aliases: [pet armor, pet weapons]
  games: core
  lead: A pet with hands and a mind wears armor and amulets that it picks up, and wields a weapon if its kind fights with one. Drop the item, not cursed, in its path. Dogs, cats and horses cannot use either.
  asks:
    - can pets wear armor
    - can my pet use weapons
    - how do i give my pet equipment
    - can my dog wear an amulet of life saving
  source: dogmove.c dog_invent; worn.c m_dowear

- title: Pets and cockatrices
  games: core
  lead: A pet will not attack a cockatrice in melee or eat its corpse, unless it resists stoning. But a cockatrice that attacks a pet turns it to stone at once with a touch. Stone to flesh on the statue brings it back.
  asks:
    - can my pet get stoned by a cockatrice
    - will my dog attack a cockatrice
    - is my pet safe around cockatrices
    - a cockatrice turned my cat to stone
  source: dogmove.c dog_move; dog.c dogfood; mhitm.c mdamagem; zap.c bhito|stone_to_flesh_obj

- title: Experience from a pet's kills
  games: core
  lead: You get no experience for what your pet kills. The pet grows instead.
  asks:
    - does my pet give me xp
    - do i get experience when my dog kills something
    - is my pet stealing my experience
    - do pet kills count for my level
  source: mon.c xkilled; mon.c monkilled; makemon.c grow_up

- title: Having several pets
  games: core
  lead: There is no limit on how many pets you can have. Get more by throwing food to dogs, cats or horses, or with a scroll of taming or charm monster.
  asks:
    - how many pets can i have
    - how do i get a second pet
    - is there a limit on pets
    - can i have more than one pet
  source: dog.c tamedog; read.c maybe_tame

- title: A pet attacking you
  games: core
  lead: A tame pet does not choose to attack you, but conflict can make it. One that has gone wild, from long absence or abuse, may be hostile.
  facts:
    - slashem: Some kinds of pet can turn traitor.
  asks:
    - can my pet attack me
    - why is my dog attacking me
    - will my pet turn on me
    - why did my cat bite me
  source: dogmove.c dog_move; dog.c mon_catchup_elapsed_time; dog.c abuse_dog

- title: A missing pet
  games: core
  lead: "A pet stays behind if it was not next to you on the stairs. It may also have fallen through a trap door, been teleported, or died: \"You have a sad feeling for a moment.\" A magic whistle calls it from anywhere on the level."
  asks:
    - where did my pet go
    - my dog disappeared
    - i cant find my cat
    - my pet is missing
    - what happened to my kitten
  source: dog.c keepdogs; teleport.c mlevel_tele_trap; mon.c monkilled; apply.c use_magic_whistle

- title: Pets and traps
  games: core
  lead: A pet nearly always avoids a trap that you have found, but walks into one that you have not. Traps hurt it as they do other monsters.
  asks:
    - will my dog step on traps
    - do pets avoid traps
    - can a trap kill my pet
    - why wont my cat cross a trap
  source: dogmove.c dog_move; trap.c mintrap

- title: Pets and doors
  games: core
  lead: A dog, cat or horse has no hands, so it cannot open a closed door. It follows you through an open one.
  asks:
    - can pets go through doors
    - can my dog open doors
    - my cat is stuck behind a door
    - do pets open closed doors
  source:
    3.4.3 3.6.7 slashem: dogmove.c dog_move
    5.0.0: mon.c mon_allowflags

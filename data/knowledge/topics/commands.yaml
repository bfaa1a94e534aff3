- title: Picking things up
  games: core
  lead: Stand on an item and press , (comma). You cannot reach the floor while levitating, lift more than you can carry, or hold more than 52 stacks.
  facts:
    - "Press : to see what lies on your square."
  asks:
    - how do i pick things up
    - how do i pick up an item
    - what key picks up items
    - why cant i pick this up
    - how do i take something from the floor
    - how do i grab loot off the ground
    - what do i press to grab gold
  source: hack.c dopickup; pickup.c lift_object

- title: Autopickup
  games: core
  lead:
    3.4.3 3.6.7 slashem: Press @ to turn autopickup off or on. It starts on, and takes what you step on.
    5.0.0: Press @ to turn autopickup on or off. It starts off. While on, it takes what you step on.
  facts:
    - The pickup_types option, under O, limits it to some classes of item.
  asks:
    - how do i turn off autopickup
    - how do i turn on auto pickup
    - why do i pick up everything i walk over
    - stop picking things up automatically
  source: options.c dotogglepickup

- title: Dropping things
  games: core
  lead: Press d and an item's letter to drop it, or D to drop several at once. Armor and rings must come off first.
  asks:
    - how do i drop an item
    - how do i drop things
    - what key drops stuff
    - how do i drop several items at once
    - how do i drop everything
    - how do i put something down
    - how do i drop gold
    - how do i get rid of items i dont want
  source: do.c dodrop; do.c doddrop; do.c canletgo

- title: Seeing your inventory
  games: core
  lead: "Press i to list what you carry, each item with the letter that commands take. * lists only what you wear and wield, and #adjust changes an item's letter."
  asks:
    - how do i see my inventory
    - how do i open my inventory
    - what key shows my items
    - how do i check what i am carrying
    - how do i change inventory letters
    - how do i see what i am wearing
  source: invent.c ddoinv; invent.c doprinuse; invent.c doorganize

- title: Opening and closing doors
  games: core
  lead:
    3.4.3: Press o and a direction to open a door, and c to close one. A door may resist, so try again. A locked one needs a key, a lock pick or kicking.
    3.6.7 5.0.0 slashem: Walk into a door, or press o and a direction, to open it. Press c to close one. A door may resist, so try again. A locked one needs a key, a lock pick or kicking.
  asks:
    - how do i open a door
    - how do i close a door
    - how do i shut a door
    - what key opens doors
    - how do doors work
    - why cant i open this door
  source: lock.c doopen; lock.c doclose; hack.c test_move

- title: Using stairs
  games: core
  lead: Stand on the stairs, then press > to go down or < to go up. You cannot go down while levitating, nor up while Stressed or worse, nor either way while a monster holds you.
  facts:
    - A leashed pet that is not next to you can hold you back.
    - Going down while Burdened or worse, punished or fumbling makes you fall, for a little damage.
    - Going up from level 1 ends the game.
  asks:
    - how do i go down the stairs
    - how do i go up stairs
    - why cant i go down the stairs
    - why cant i go up the stairs
    - how do i use a staircase
    - how do i get to the next level
    - how do i go downstairs
    - how do i go upstairs
    - how do i climb the stairs
    - the stairs dont work
    - it wont let me descend
  source: do.c dodown; do.c doup; do.c goto_level

- title: Returning to earlier levels
  games: core
  lead: Levels are kept as you left them, with their items and monsters, and you can go back by the up stairs at any time. Only going up from level 1 ends the game.
  facts:
    - Corpses rot while you are away, and monsters can pick items up once you are back.
  asks:
    - can i go back up to earlier levels
    - do levels stay the same when i leave
    - are levels persistent
    - will my items still be there when i come back
    - can i return to a previous floor
    - do levels reset
  source: do.c goto_level; do.c doup

- title: Wearing and removing armor
  games: core
  lead: Press W to wear armor and T to take it off, or A to take off several things. A shirt goes under body armor and a cloak over it, so the outer piece must come off first. Cursed armor will not come off.
  asks:
    - how do i wear armor
    - how do i put on armor
    - how do i take off my armor
    - how do i equip a helmet
    - how do i unequip armor
    - how do i change my armor
    - why cant i wear armor over my cloak
    - how do i equip things
    - how do i put on boots
    - how do i equip a shield
    - how do i take off my gloves
    - how do i remove my cloak
    - how do i take off a helmet
  source: do_wear.c dowear; do_wear.c dotakeoff; do_wear.c canwearobj; do_wear.c doddoremarm

- title: Putting on rings and amulets
  games: core
  lead: Press P to put on a ring, amulet, blindfold or towel, and R to remove it. You can wear two rings, one on each hand, and one amulet. A cursed one will not come off.
  facts:
    - Cursed gloves stop you from changing rings.
  asks:
    - how do i put on a ring
    - how do i remove a ring
    - how do i wear an amulet
    - how do i take off an amulet
    - can i wear two rings
    - how many rings can i wear
    - how do i equip a ring
    - how many amulets can i wear at once
  source: do_wear.c doputon; do_wear.c doremring; do_wear.c select_off

- title: Wielding a weapon
  games: core
  lead: Press w and a weapon's letter to wield it, or w and - to fight bare-handed. A cursed weapon welds to your hand. You cannot use a two-handed weapon and a shield together.
  asks:
    - how do i wield a weapon
    - how do i equip a weapon
    - how do i unwield my weapon
    - how do i put my weapon away
    - how do i equip a sword
    - how do i fight with bare hands
    - can i use a shield with a two-handed weapon
    - can i wear a shield with a two-handed sword
    - how do i fight without a weapon
    - why cant i wield this
  source: wield.c dowield; wield.c ready_weapon; do_wear.c canwearobj

- title: Swapping weapons
  games: core
  lead: Press x to swap your wielded weapon with your alternate one. To set the alternate, wield it with w, press x, then wield the other. A welded weapon cannot be swapped.
  asks:
    - how do i swap weapons
    - how do i switch weapons
    - how do i change my weapon
    - what is an alternate weapon
    - how do i switch between bow and sword
    - what key swaps to my secondary weapon
  source: wield.c doswapweapon; wield.c dowield

- title: Throwing and firing
  games: core
  lead: Press t, an item's letter and a direction to throw it. To shoot arrows, wield the bow, put them in your quiver with Q, then press f and a direction. The quiver is only the choice of what f fires, not an item.
  facts:
    - Daggers, darts and spears need no launcher, and need not be wielded.
    - 5.0.0: With the fireassist option, which starts on, f wields the matching launcher for you.
  asks:
    - how do i throw a dagger
    - how do i throw things
    - how do i fire arrows
    - how do i shoot a bow
    - what is the quiver
    - how do i quiver something
    - how do i use ranged weapons
    - how do i shoot
    - how do i use a sling
    - how do i use a bow
    - how do i throw darts
    - how do i throw a potion
  source: dothrow.c dothrow; dothrow.c dofire; wield.c dowieldquiver

- title: Attacking in melee
  games: core
  lead: Move into a monster to attack it with what you wield. Press F and a direction to attack a square where you see nothing. F attacks even a peaceful monster without asking.
  asks:
    - how do i attack a monster
    - how do i attack
    - how do i fight
    - what key attacks
    - how do i hit something
    - how do i force an attack
  source: uhitm.c attack|do_attack; uhitm.c attack_checks

- title: Casting a spell
  games: core
  lead: Press Z and choose a spell that you know. You learn one by reading its spellbook with r. Press + to list your spells with their failure rates.
  facts:
    - Reading a book that is cursed or too hard for you does harm.
  asks:
    - how do i cast a spell
    - how do i use magic
    - what key casts spells
    - how do i see my spells
    - how do i learn a spell
    - how do i get new spells
    - how do i use a spellbook
  source: spell.c docast; spell.c dovspell; spell.c study_book

- title: Zapping a wand
  games: core
  lead: Press z, the wand's letter and, if asked, a direction; . aims it at yourself. Each zap uses a charge, and an empty wand nearly always does nothing.
  asks:
    - how do i zap a wand
    - how do i use a wand
    - what key zaps
    - how do wands work
    - how do i zap myself
    - how do i aim a wand
  source: zap.c dozap; zap.c zappable

- title: Reading a scroll
  games: core
  lead: Press r and the scroll's letter. Reading uses it up. Its label is shuffled in each game, and scrolls with the same label are of the same kind.
  asks:
    - how do i read a scroll
    - how do i use a scroll
    - what key reads
    - how do scrolls work
    - what do the scroll labels mean
  source: read.c doread; o_init.c shuffle

- title: Drinking a potion
  games: core
  lead: Press q (quaff) and the potion's letter. On a fountain or sink, q first offers that. A potion's color is shuffled in each game, except that water is clear.
  asks:
    - how do i drink a potion
    - how do i use a potion
    - what key drinks
    - how do i drink
    - what does quaff mean
    - what do potion colors mean
    - what is the command for drinking
  source: potion.c dodrink; o_init.c shuffle

- title: How to eat
  games: core
  lead: Press e, then choose food from your pack, or a corpse that you stand on. Eat only corpses that are fresh and of a safe kind, and do not begin a meal while Satiated.
  asks:
    - how do i eat
    - how do i eat a corpse
    - what key eats
    - how do i eat food
    - how do i eat something off the floor
  source: eat.c doeat; eat.c eatcorpse; eat.c lesshungry

- title: Applying a tool
  games: core
  lead: "Press a and a tool's letter to use it: this lights or snuffs a lamp or candle, opens a bag, blows a whistle, tries a key, or digs with a pick-axe."
  asks:
    - how do i use a tool
    - how do i apply something
    - how do i light a lamp
    - how do i turn off my lamp
    - how do i light a candle
    - what does apply do
    - how do i use an item
    - how do i turn on a lantern
  source: apply.c doapply; apply.c use_lamp

- title: Using bags and boxes
  games: core
  lead: "Apply (a) a bag that you carry to put things in or take them out. For a chest or box on the floor, stand on it and use #loot. A locked one needs a key, #force or a kick, and any may be trapped."
  asks:
    - how do i open a chest
    - how do i put things in a bag
    - how do i take things out of a bag
    - how do i loot
    - how do i open a box
    - how do i use a sack
    - how do i look inside a container
    - how do i get items out of a chest
    - how do i open a large box
  source: apply.c doapply; pickup.c doloot; pickup.c use_container; lock.c doforce

- title: How to kick
  games: core
  lead: Press Ctrl+D and a direction to kick, or k if number_pad is on. Kicking a wall or stairs can hurt you, and the noise wakes monsters nearby.
  asks:
    - how do i kick
    - what key kicks
    - what is the kick command
    - how do i kick something
  source: dokick.c dokick; cmd.c rhack

- title: How to pray
  games: core
  lead: "Type #pray. If your god is pleased, a prayer can mend a trouble such as very low HP, Weak or Fainting from hunger, or stoning. Praying too soon after the last time angers your god."
  facts:
    - Never pray in Gehennom, on another god's altar, or with negative Luck.
  asks:
    - how do i pray
    - what is the pray command
    - what does praying do
    - what is prayer for
    - what key is pray
    - how does prayer work
  source: pray.c dopray; pray.c can_pray; pray.c in_trouble; pray.c prayer_done

- title: Resting and waiting
  games: core
  lead: "Press . to wait a turn, or s to wait and search. A count repeats it: 20s rests 20 turns (n20s with number_pad). HP and energy come back as turns pass, but you also get hungry."
  facts:
    - 5.0.0: With a hostile monster next to you, . and s are refused unless you press m first.
  asks:
    - how do i rest to heal
    - how do i rest
    - how do i wait a turn
    - how do i skip a turn
    - how do i pass time
    - can i sleep to recover hp
    - how do i wait many turns
    - how do i repeat a command
    - does resting restore hp
    - how do i rest until healed
  source: do.c donull; detect.c dosearch; cmd.c parse; allmain.c moveloop

- title: Moving, running and travel
  games: core
  lead: Move with h, j, k and l, and diagonally with y, u, b and n, or with the digits if number_pad is on. Press G and a direction to run. Press _ and pick a spot to travel there.
  asks:
    - how do i move
    - what are the movement keys
    - how do i run
    - how do i travel to the stairs
    - how do i walk down a corridor quickly
    - how do i use the numpad to move
    - is there an auto travel command
    - how do i walk around
  source: cmd.c rhack; cmd.c movecmd; cmd.c dotravel

- title: Looking at things
  games: core
  lead: "Press ; and pick a square to learn what is on it, and whether a monster is peaceful or tame. Press : for what lies under you. Neither takes a turn while you can see."
  asks:
    - how do i look at a monster
    - how do i find out what a symbol is
    - what is farlook
    - how do i examine something
    - how do i tell if a monster is peaceful
    - how do i see what is on the floor
    - how do i look around
  source: pager.c doquickwhatis; pager.c lookat; invent.c dolook

- title: Earlier messages
  games: core
  lead: Press Ctrl+P to see the last message again, and repeat it to go further back.
  asks:
    - how do i see old messages
    - how do i see the previous message
    - where is the message log
    - i missed a message
    - how do i scroll back through message history
    - i forgot what the last message said
  source: cmd.c doprev_message

- title: Seeing your character
  games: core
  lead: Press Ctrl+X for your role, race, alignment and god. Your alignment is also on the status line.
  asks:
    - how do i see my alignment
    - how do i see my stats
    - where is the character sheet
    - who is my god
    - how do i check my attributes
    - what alignment am i
  source: cmd.c|insight.c doattributes

- title: Your discoveries
  games: core
  lead: Press \ to list the kinds of item that you have identified or given a name, each with its appearance.
  asks:
    - how do i see what i have identified
    - where is the discoveries list
    - list of known items
    - which scrolls do i already know
    - how do i see my discoveries
    - how can i check which potions i know
  source: o_init.c dodiscovered

- title: Naming an item
  games: core
  lead: "Use #name. You can name one item, or call a whole unidentified kind something, as in \"scroll called maybe identify\". Such a name is only your own note, but a few weapon names, such as Sting, make an artifact."
  asks:
    - how do i name an item
    - how do i rename an object
    - how do i label an unidentified potion
    - what does called mean on an item
    - what is the difference between named and called
    - how do i call a scroll something
    - why does it ask me to call a potion
    - how do i name my dagger
    - how can i give my weapon a name
  source: do_name.c ddocall|docallcmd; do_name.c docall; do_name.c oname

- title: Naming a pet
  games: core
  lead:
    3.4.3 slashem: Press C and pick your pet, or another monster, to name it.
    3.6.7 5.0.0: Press C, choose "a monster", and pick your pet to name it.
  asks:
    - how do i name my pet
    - how do i rename my dog
    - can i give my cat a name
    - how do i name a monster
    - how do i name my kitten
    - how do i name my horse or pony
  source: do_name.c do_mname|do_mgivenname

- title: Extended commands
  games: core
  lead: "Type # and a name, such as #pray, #loot, #enhance, #chat, #dip or #offer. #? lists them all, ? opens the help, and & tells what a key does."
  asks:
    - what are extended commands
    - how do i type an extended command
    - what does the hash key do in commands
    - where is the in-game help
    - what are the controls
    - how do i see the list of keys
  source: cmd.c doextcmd; cmd.c doextlist; pager.c dowhatdoes; pager.c dohelp

- title: Saving and quitting
  aliases:
    - permadeath
  games: core
  lead: "Press S to save and leave; start again with the same name to go on. #quit ends the character for good. Loading deletes the save, so there is no reloading after a death."
  facts:
    - Explore mode lets you keep the save and refuse to die.
  asks:
    - how do i save the game
    - how do i quit
    - how do i exit the game
    - can i reload after dying
    - is death permanent
    - how do i load my saved game
    - what key do i press to save
    - where did my save go after i died
    - can i save and continue later
    - how do i stop playing and come back tomorrow
  source: save.c dosave; end.c done2; restore.c dorecover

- title: The status line
  games: core
  lead: St, Dx, Co, In, Wi and Ch are your attributes. Dlvl is your depth, $ your gold, HP and Pw your hit points and energy (maximum in brackets), AC your armor (lower is better), Xp or Exp your level, and T the turn.
  asks:
    - what do the status line numbers mean
    - how do i read the status line
    - what is the stuff at the bottom of the screen
    - what do st dx co in wi ch mean
    - explain the status bar
  source: botl.c bot2|do_statusline2; botl.c bot1|do_statusline1

- title: Dipping an item
  games: core
  lead: "Use #dip, choose the item, then the potion to dip it in. If you stand on a fountain or over water, that is offered first. Water can rust iron, dilute potions and blank scrolls."
  asks:
    - how do i dip something
    - how do i dip an item
    - what is the dip command
    - how do i dip an item in a potion
  source: potion.c dodip

- title: Talking to a monster
  games: core
  lead: "Use #chat and a direction. This is how you consult the Oracle, donate to a priest or speak to your quest leader. Most other monsters only make a noise."
  asks:
    - how do i talk to my quest leader
    - how do i talk to npcs
    - how do i talk to a monster
    - how do i speak to people
  source: sounds.c dochat; sounds.c domonnoise

- title: Showing the turn count
  games: core
  lead: Press O and turn on the time option, which starts off. The status line then shows the turn after T.
  asks:
    - how do i see the turn counter
    - how do i know what turn it is
    - how do i show the number of turns
    - why is there no turn count on my status line
  source: options.c doset; botl.c bot2|do_statusline2

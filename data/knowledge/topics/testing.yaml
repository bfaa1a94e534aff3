- title: Testing curses on an altar
  aliases: [altar BUC test]
  games: core
  lead: "Drop the item on any altar, of any alignment, while you can see: an amber flash means blessed, a black flash cursed, and no flash uncursed. It is safe, and the item is marked for you."
  facts:
    - Items inside a dropped bag are not tested. It tells nothing while you hallucinate.
  asks:
    - how do i check if something is cursed
    - how to buc test
    - what does an amber flash on the altar mean
    - black flash when i drop an item
    - can i buc test on a cross aligned altar
    - does dropping things on an altar anger the god
    - how do i tell if an item is blessed
    - how do i know if something is cursed
    - how can i tell whether an item is cursed
  source: do.c doaltarobj

- title: Testing curses with a pet
  aliases: [pet test]
  games: core
  lead: Drop the item where your pet will walk. If it steps on the square with no message, nothing there is cursed; if it moves "reluctantly" or keeps avoiding it, something is. It cannot tell blessed from uncursed.
  facts:
    - Food on the same square spoils the test.
    - slashem: Undead and demon pets avoid blessed items instead.
  asks:
    - how do i curse test with my pet
    - how to pet test items
    - can i check for curses without an altar
    - my dog walked over it is it safe to wear
    - how does pet buc testing work
    - can my cat tell blessed items
  source: dogmove.c dog_move

- title: Engrave-testing wands
  aliases: [engrave identification]
  games: core
  lead: Write something in the dust with your finger, then engrave (E) with the wand on the same square. It costs a charge, and most wands give themselves away by the message or by what becomes of the old text.
  facts:
    - Digging, fire and lightning name themselves. Cold drops ice cubes, magic missile makes bullet holes, striking fights you, and polymorph changes the text.
    - Speed monster and slow monster make the bugs speed up or slow down.
  asks:
    - best way to figure out what a wand is
    - how do i identify a wand
    - how to engrave test
    - how does engrave id work
    - found an unknown wand what do i do
    - why write with finger first before testing a wand
    - does engraving use a wand charge
  source:
    3.4.3 3.6.7 slashem: engrave.c doengrave
    5.0.0: engrave.c doengrave; engrave.c doengrave_sfx_item_WAN

- title: Risks of engrave-testing
  games: core
  lead: "Engrave-testing is nearly safe: death, sleep and polymorph do not touch you. Lightning blinds you for up to 50 turns, create monster makes monsters, and wishing gives its wish at once, or may waste it if your Luck is negative."
  facts:
    - 3.6.7 5.0.0: A cursed wand explodes 1 time in 100.
    - slashem: A wand of create horde surrounds you with 6 to 12 monsters.
  asks:
    - is it safe to engrave with an unknown wand
    - can engrave testing kill me
    - will engraving with a wand of death hurt me
    - does engraving waste a wish
    - can i engrave with a cursed wand
    - dangers of engrave id
  source:
    3.4.3 3.6.7 slashem: engrave.c doengrave
    5.0.0: engrave.c doengrave; engrave.c doengrave_sfx_item_WAN

- title: Sleep or death wand
  games: core
  lead: "If the bugs stop moving, the wand is sleep or death. Zap it at a monster where the ray cannot bounce back, or price it: sleep has base price {item:wand of sleep.price} and death {item:wand of death.price}."
  asks:
    - how do i tell sleep from death
    - bugs stopped moving which wand is it
    - is my wand sleep or death
    - distinguish wand of death from sleep
    - engrave test says bugs stop moving now what
    - sleep vs death wand test
  source:
    3.4.3 3.6.7 slashem: engrave.c doengrave
    5.0.0: engrave.c doengrave; engrave.c doengrave_sfx_item_WAN

- title: Wands that erase an engraving
  games: core
  lead: "If the engraving vanishes, the wand is teleportation, cancellation or make invisible; keep it out of a bag of holding. Zap a junk scroll on the floor: teleportation moves it away, and cancellation blanks it."
  facts:
    - After teleportation, your text lies somewhere else on the level.
    - slashem: Make invisible turns the scroll invisible, so feel for it on its square. A wand of draining can also wear a short engraving away.
  asks:
    - engraving vanished which wand is it
    - how to tell cancellation from teleportation
    - is my wand make invisible or cancellation
    - wand made my engraving disappear
    - how do i test for a wand of cancellation
    - vanisher wand
  source:
    3.4.3 3.6.7 slashem: engrave.c doengrave
    5.0.0: engrave.c doengrave; engrave.c doengrave_sfx_item_WAN

- title: Wands with no engrave message
  games: core
  lead:
    3.4.3 3.6.7 slashem: A wand that engraves with no special message is nothing, undead turning, opening, locking or probing, or secret door detection with nothing to find. Zap it at a door, box or monster to narrow it down.
    5.0.0: A wand that engraves with no special message may be nothing, undead turning, opening, locking, probing or stasis. Zap it at a door, box or monster to narrow it down.
  facts:
    - 3.4.3 slashem: An empty wand shows no effect either.
      3.6.7 5.0.0: An empty wand is "too worn out to engrave".
  asks:
    - engrave test did nothing
    - wand gave no message when engraving
    - which wands have no engrave effect
    - how do i tell opening from locking
    - no effect from engraving with wand
    - silent wand what is it
  source:
    3.4.3 3.6.7 slashem: engrave.c doengrave
    5.0.0: engrave.c doengrave; engrave.c doengrave_sfx_item_WAN

- title: Testing rings in a sink
  aliases: [sink test]
  games: core
  lead: Drop a ring while on a sink and the message tells its type, but you usually lose it. Searching and slow digestion always come back; others 1 time in 20. Use a spare, and do not be blind.
  facts:
    - 3.6.7 5.0.0: Of the rings that do not come back, 1 in 5 is buried under the sink.
    - A ring of hunger makes other items on the sink vanish.
  asks:
    - how do i identify rings with a sink
    - do i lose the ring if i drop it in a sink
    - which rings come back from the sink
    - should i drop my ring down the drain
    - sink ring id
    - can i get my ring back from the drain
    - how do i find out what a ring does
  source: do.c dosinkring

- title: Testing potions in a sink
  games: 5.0.0
  lead: "#dip a potion while on a sink to pour one down the drain. Some kinds, such as polymorph, oil, acid and levitation, give a telling effect. The potion is lost, and the sink may break."
  facts:
    - Most other kinds make you breathe their vapors, which can paralyze you or put you to sleep.
  asks:
    - can i identify potions with a sink
    - what happens if i dip a potion in a sink
    - pour potion down the drain
    - sink potion test
    - oily film on the basin
    - drain seems less clogged
  source: fountain.c dipsink

- title: Price identification
  aliases: [price ID]
  games: core
  lead: A shop's price reveals an item's base price, which narrows down its type. Drop it in a shop for an offer, normally half the base price, and decline. Buying prices also depend on Charisma.
  facts:
    - An offer can be a quarter lower, and an unidentified item can cost a third more.
    - Offers are a third of the base price for a Tourist below level 15, or if you wear a dunce cap or an uncovered shirt.
  asks:
    - how does price id work
    - how do i identify items by price
    - how to price identify
    - can shops tell me what an item is
    - how do i find the base price
    - what is the sell offer trick
  command: "/price table class:scroll charisma:11"
  source: shk.c get_cost; shk.c set_cost

- title: Finding the identify scroll
  games: core
  lead: Identify is the cheapest scroll, with base price {item:scroll of identify.price}, and the most common.
  facts:
    - Next come light at {item:scroll of light.price}, enchant weapon at {item:scroll of enchant weapon.price}, and enchant armor and remove curse at {item:scroll of remove curse.price}.
  asks:
    - which scroll is identify
    - how do i find scrolls of identify
    - what is the cheapest scroll
    - how to spot identify in a shop
    - base price of the identify scroll
    - cheap scroll price id
  command: "/price table class:scroll charisma:11"
  source: shk.c get_cost; shk.c set_cost

- title: Telling gray stones apart
  games: core
  lead: "Kick it before lifting it: a loadstone will not move. Then price it: luckstone {item:luckstone.price}, touchstone {item:touchstone.price}, flint {item:flint stone.price}. Iron rubbed on a touchstone goes \"scritch\"."
  facts:
    - slashem: A healthstone costs the same as a luckstone, and a whetstone the same as a touchstone. Rubbing a weapon or tool on a stone tries to sharpen it, so use iron armor.
  asks:
    - how do i identify a gray stone
    - is this grey stone a luckstone
    - found a gray stone what is it
    - luckstone or flint
    - how to tell gray stones apart
    - should i pick up the gray stone
    - difference between a luckstone and a loadstone
    - how to test gray stones
  source:
    3.4.3 3.6.7 slashem: apply.c use_stone; mkobj.c mksobj; pickup.c lift_object
    5.0.0: apply.c use_stone; mkobj.c mksobj_init; pickup.c lift_object

- title: Spotting a loadstone
  games: core
  lead: "Kick the gray stone along open floor before you pick it up: if it does not move, suspect a loadstone. Loadstones are generated cursed, so a stone that your pet steps on freely is safe to lift."
  facts:
    - A strong martial artist, or anyone strong in kicking boots, can move even a loadstone, and so can a kick on ice.
    - The pet test fails if food is on the square.
    - slashem: Undead and demon pets step on cursed items freely.
  asks:
    - how do i avoid picking up a loadstone
    - how to test for a loadstone
    - kick test gray stone
    - is this a loadstone
    - gray stone went thump when kicked
    - check for loadstone before pickup
  source:
    3.4.3 3.6.7 slashem: mkobj.c mksobj; pickup.c lift_object; dogmove.c dog_move
    5.0.0: mkobj.c mksobj_init; pickup.c lift_object; dogmove.c dog_move

- title: Spotting a touchstone
  games: core
  lead: Apply the gray stone and rub an iron item, such as a helmet, on it while you can see. A touchstone goes "scritch, scritch"; any other stone gets scratch marks.
  asks:
    - how do i test for a touchstone
    - is my gray stone a touchstone
    - what does scritch scritch mean
    - rub iron on gray stone
    - touchstone vs luckstone test
    - i made scratch marks on the stone
  source: apply.c use_stone

- title: Telling gems from glass
  games: core
  lead: "Rub it on a touchstone: a real gem leaves colored streaks, and glass only scratch marks. A blessed touchstone names it outright, as does an uncursed one for an Archeologist or gnome."
  facts:
    - A cursed touchstone may shatter the gem.
  asks:
    - how do i tell real gems from glass
    - how to identify gems
    - is this gem worthless glass
    - how do i use a touchstone
    - which gems are valuable
    - streaks on the touchstone
  source: apply.c use_stone

- title: Engraving with a gem
  aliases: [hardness test]
  games: core
  lead: A gem that lets you "engrave" in the floor is hard, so it is valuable. One that only writes in the dust is glass or a soft valuable gem.
  asks:
    - can i test gems by engraving
    - how to tell hard gems
    - gem hardness test
    - my gem writes in the dust is it glass
    - identify gems without a touchstone
    - gem engraved the floor
  source:
    3.4.3 3.6.7 slashem: engrave.c doengrave
    5.0.0: engrave.c doengrave; engrave.c doengrave_sfx_item

- title: Selling unknown gems
  games: core
  lead: Prices do not identify gems. A shopkeeper offers only a few gold for any unidentified gem, and charges for unidentified glass as if it were real.
  asks:
    - can i price id gems
    - why does the shopkeeper offer so little for my gems
    - expensive gem in shop is it real
    - do i have to identify gems to sell them
    - shop says my gem is worthless
    - price of unidentified glass
  source: shk.c set_cost; shk.c get_cost

- title: Telling a magic lamp
  games: core
  lead: "A magic lamp has base price {item:magic lamp.price} and an oil lamp {item:oil lamp.price}. A magic lamp also never burns out. Do not test it with #rub until it is blessed, as the djinni may come out."
  asks:
    - how do i know if a lamp is magic
    - magic lamp or oil lamp
    - is my lamp a magic lamp
    - how to identify a magic lamp
    - lamp never runs out
    - test lamp without rubbing
  source: apply.c dorub

- title: Telling bags apart
  games: core
  lead: "A sack has base price {item:sack.price}; the others {item:bag of holding.price}. #loot it on the floor: a bag of tricks bites. A bag of holding, unless cursed, lightens what you put in; an oilskin sack does not."
  asks:
    - how do i identify a bag
    - is this a bag of holding
    - sack or bag of holding
    - how to test for bag of tricks
    - found a bag what kind is it
    - tell oilskin from holding
  source: pickup.c use_container; makemon.c bagotricks; trap.c water_damage

- title: Telling whistles apart
  games: core
  lead: Blow it. A magic whistle makes a "strange" whistling sound and brings your pets to you. A tin whistle makes a "high" or "shrill" one and wakes monsters nearby.
  facts:
    - A cursed magic whistle may only hum.
  asks:
    - how do i tell a magic whistle
    - tin whistle or magic whistle
    - is my whistle magic
    - how to identify a whistle
    - strange vs high whistling sound
    - is it safe to blow an unknown whistle
  source: apply.c use_magic_whistle; apply.c use_whistle

- title: Telling harps apart
  games: core
  lead: Apply it and improvise. A charged magic harp makes "very attractive music" and tames monsters next to you; a wooden harp "twangs" or plays "a lilting melody". An empty magic harp sounds wooden.
  asks:
    - how do i tell a magic harp
    - is my harp magic
    - wooden harp or magic harp
    - how to identify a harp
    - harp twangs
    - test an unknown harp
  source: music.c do_improvisation

- title: Telling flutes apart
  games: core
  lead: Apply it and improvise. A charged magic flute makes "soft music" and puts monsters to sleep; a wooden flute "toots" or "trills". An empty magic flute sounds wooden.
  asks:
    - how do i tell a magic flute
    - is my flute magic
    - wooden flute or magic flute
    - how to identify a flute
    - flute toots
    - test an unknown flute
  source: music.c do_improvisation

- title: Telling horns apart
  games: core
  lead: Apply it. A charged fire or frost horn asks for a direction when you improvise, so aim where the ray cannot bounce back. A tooled horn makes "a frightful, grave sound". A horn of plenty spills food or a potion.
  asks:
    - how do i identify a horn
    - is my horn a frost horn
    - tooled horn or fire horn
    - how to test an unknown horn
    - is it safe to blow a horn
    - which horn do i have
  source: music.c do_improvisation

- title: Telling boots apart
  games: core
  lead: "Curse-test, then wear them. By base price: {item:elven boots.price} is elven or kicking, {item:fumble boots.price} fumble or levitation (usually cursed), {item:speed boots.price} speed, jumping or water walking."
  facts:
    - "Speed, levitation and elven boots usually show themselves when worn. Try #jump for jumping boots."
  asks:
    - how do i identify boots
    - are these speed boots
    - is it safe to try on unknown boots
    - boots price id
    - how to avoid levitation boots
    - put on boots and nothing happened
  source:
    3.4.3 3.6.7 slashem: do_wear.c Boots_on; mkobj.c mksobj
    5.0.0: do_wear.c Boots_on; mkobj.c mksobj_init

- title: Telling cloaks apart
  games: core
  lead:
    3.4.3 3.6.7 5.0.0: Curse-test, then wear it. Of the four random-looking cloaks, protection, displacement and invisibility normally show themselves; the silent one is magic resistance.
    slashem: "Price it first: base price {item:poisonous cloak.price} is a poisonous cloak, which kills 1 time in 3 without poison resistance, cursed or not. Of the rest, only magic resistance is normally silent when worn."
  facts:
    - Protection and displacement have base price {item:cloak of protection.price}; invisibility and magic resistance {item:cloak of magic resistance.price}.
    - Invisibility is silent too if you are blind or already invisible.
  asks:
    - how do i identify a cloak
    - is this a cloak of magic resistance
    - wore a cloak and nothing happened
    - what is a tattered cape
    - how to tell which magic cloak i have
    - opera cloak ornamental cope piece of cloth
  source: do_wear.c Cloak_on

- title: Telling helmets apart
  games: core
  lead: "Of the random-looking helmets, base price {item:helmet.price} is a plain one and {item:helm of telepathy.price} is magical. Never wear one that may be cursed: opposite alignment is cursed 9 times in 10, and costs your protection."
  asks:
    - how do i identify a helmet
    - is it safe to wear an unknown helm
    - how to avoid helm of opposite alignment
    - what is an etched helmet
    - helmet price id
    - should i try on the visored helmet
  source:
    3.4.3 3.6.7 slashem: mkobj.c mksobj; do_wear.c Helmet_on
    5.0.0: mkobj.c mksobj_init; do_wear.c Helmet_on

- title: Telling gloves apart
  games: core
  lead: "Gloves with base price {item:leather gloves.price} are leather; those at {item:gauntlets of power.price} are magical. Fumbling is cursed 9 times in 10, so curse-test, then wear them: power shows at once in your Strength."
  asks:
    - how do i identify gloves
    - are these gauntlets of power
    - is it safe to wear unknown gloves
    - how to avoid gauntlets of fumbling
    - gloves price id
    - what are riding gloves
  source:
    3.4.3 3.6.7 slashem: mkobj.c mksobj
    5.0.0: mkobj.c mksobj_init

- title: Trying on unknown rings
  games: core
  lead: Curse-test it first, so that it will come off, and take it off again soon. Teleportation, polymorph, hunger and aggravate monster are cursed 9 times in 10. Avoid towns and shops, in case it is conflict.
  facts:
    - slashem: A ring of sleeping is cursed 9 times in 10 too.
  asks:
    - is it safe to put on an unknown ring
    - should i wear test rings
    - how to use test a ring
    - can i try an uncursed ring
    - dangers of unidentified rings
  source:
    3.4.3 3.6.7 slashem: mkobj.c mksobj
    5.0.0: mkobj.c mksobj_init

- title: Trying on unknown amulets
  games: core
  lead: Curse-test it first. Strangulation, restful sleep and change are cursed 9 times in 10. If one that is not cursed starts to choke you, take it off at once.
  asks:
    - is it safe to put on an unknown amulet
    - should i wear test amulets
    - which amulets are usually cursed
    - how to avoid amulet of strangulation
    - can i try an uncursed amulet
    - dangers of unidentified amulets
    - what is this amulet
    - how do i find out what an amulet does
  source:
    3.4.3 3.6.7 slashem: mkobj.c mksobj
    5.0.0: mkobj.c mksobj_init

- title: Eating unknown eggs
  games: core
  lead: "Do not eat an egg that you cannot identify: it may be a cockatrice egg, which turns you to stone. An old egg of any kind is rotten and makes you vomit."
  facts:
    - 5.0.0: A pyrolisk egg explodes for 3d6 fire damage.
  asks:
    - is it safe to eat eggs
    - can an egg kill me
    - should i eat an unknown egg
    - could this be a cockatrice egg
    - found an egg can i eat it
    - are eggs dangerous
  source: eat.c fprefx

- title: Eating unknown tins
  games: core
  lead:
    3.4.3 3.6.7 5.0.0: "Open it: you are told what it smells like and may decline. Refuse cockatrice, chickatrice, green slime, Medusa, your own race, dogs, cats and werecreatures. Do not open one while hallucinating."
    slashem: "Open it, and decline unless the smell names a safe species: one that you have never eaten is not named. Refuse cockatrice, chickatrice, basilisk, asphynx, green slime, Medusa, your race, dogs, cats and werecreatures."
  facts:
    - A cursed tin may explode, and its meat is rotten.
    - slashem: Do not open one while hallucinating.
  asks:
    - is it safe to eat a tin
    - how do i know what is in a tin
    - tin smells like something should i eat it
    - can a tin kill me
    - unknown tin
    - how to identify tins
  source:
    3.4.3 slashem: eat.c opentin
    3.6.7 5.0.0: eat.c consume_tin

- title: Telling holy water
  games: core
  lead: "A clear potion is always water. Drop it on an altar: an amber flash is holy and a black flash unholy. In a shop, plain water is nearly free, while holy and unholy water are dear."
  asks:
    - is my clear potion holy water
    - how do i tell holy from unholy water
    - what is a clear potion
    - how to identify holy water
    - expensive clear potion in shop
    - is this water blessed
  source:
    3.4.3 slashem: potion.c dodip; do.c doaltarobj
    3.6.7 5.0.0: potion.c H2Opotion_dip; do.c doaltarobj

- title: Dipping a unicorn horn
  games: core
  lead: "Dipping a unicorn horn turns blindness, confusion and hallucination into water, and sickness into fruit juice, so it weeds out those four. Beware: polymorph transforms the horn."
  facts:
    - slashem: Blood and vampire blood turn to water as well. Amnesia can drain the horn's enchantment and remove its blessing.
  asks:
    - what happens if i dip a unicorn horn in a potion
    - unihorn potion test
    - my potion cleared when i dipped the horn
    - which potions does a unicorn horn neutralize
    - how to find bad potions
    - how do i turn sickness into fruit juice
  source:
    3.4.3 3.6.7 slashem: potion.c mixtype; potion.c dodip
    5.0.0: potion.c mixtype; potion.c potion_dip

- title: Dipping an amethyst
  games: core
  lead: Dipping an amethyst into booze turns it into fruit juice, which identifies both the gem and the potion. The gem is not used up.
  asks:
    - what does dipping an amethyst do
    - how to test for amethyst
    - violet gem in booze
    - how do i identify booze
    - turn booze into fruit juice
    - dipped a gem and the potion changed color
  source:
    3.4.3 3.6.7 slashem: potion.c mixtype; potion.c dodip
    5.0.0: potion.c mixtype; potion.c potion_dip

- title: Poisoning missiles
  aliases: [dart test]
  games: core
  lead: "Dip darts, arrows, bolts or shuriken into a potion of sickness: it \"forms a coating\" and poisons the whole stack, which also identifies the potion. A healing potion takes the poison off."
  asks:
    - how do i poison darts
    - how to make poisoned arrows
    - how do i test for a potion of sickness
    - potion forms a coating
    - how to remove poison from darts
    - dip test with a dart
  source:
    3.4.3 3.6.7 slashem: potion.c dodip
    5.0.0: potion.c potion_dip

- title: Dipping into polymorph
  games: core
  lead: An item dipped into a potion of polymorph turns into another of its class, which uses up and identifies the potion. So test unknown potions with junk, never with something you need.
  facts:
    - slashem: The change wears off after 500 to 999 turns, unless you dip the hazy item into restore ability.
  asks:
    - how do i test for a potion of polymorph
    - my item changed when i dipped it
    - what happens if i dip into polymorph
    - is dip testing safe for my weapon
    - dipped a rock and it became a gem
    - can i polymorph items with a potion
  source:
    3.4.3 3.6.7 slashem: potion.c dodip
    5.0.0: potion.c potion_dip

- title: Testing for oil
  games: core
  lead: A potion of oil is the only potion that you can apply, which lights it; apply it again to put it out. A weapon dipped in it gleams or loses some rust, and uses it up.
  asks:
    - how do i identify a potion of oil
    - test for oil
    - can i apply a potion
    - weapon gleams with an oily sheen
    - which potion can be lit
    - is this potion oil
  source:
    3.4.3 3.6.7 slashem: potion.c dodip
    5.0.0: potion.c potion_dip

- title: Refilling a lamp
  games: core
  lead: "Put the lamp out, then #dip it into an unlit potion of oil. It holds up to 1,500 turns, and refuses more while it has over 1,000. If either is lit, the oil explodes for 6d6 damage."
  asks:
    - how do i refill an oil lamp
    - my lamp ran out of oil
    - can i put oil in my lamp
    - dip lamp in oil
    - how to refuel a lamp
    - can i fill a lit lamp
  source:
    3.4.3 3.6.7 slashem: potion.c dodip
    5.0.0: potion.c potion_dip

- title: Testing for acid
  games: 3.6.7 5.0.0
  lead: "Dip a lichen corpse into the potion: in acid it turns red or orange around the edges, and the potion is not used up."
  asks:
    - how do i identify a potion of acid
    - lichen litmus test
    - dip lichen in potion
    - lichen turned red around the edges
    - test for acid without drinking
    - is this potion acid
  source:
    3.6.7: potion.c dodip
    5.0.0: potion.c potion_dip

- title: Alchemy
  aliases: [mixing potions]
  games: core
  lead: "#dip one kind of potion into another. The main recipes: healing + speed makes extra healing, and gain level or gain energy raises healing to extra healing, to full healing, to gain ability. 1 mix in 10 explodes."
  facts:
    - The result is diluted and uncursed.
  asks:
    - how does alchemy work
    - how do i mix potions
    - alchemy recipes
    - what potions can i combine
    - list of potion mixes
    - is alchemy worth it
  source:
    3.4.3 3.6.7 slashem: potion.c dodip; potion.c mixtype
    5.0.0: potion.c potion_dip; potion.c mixtype

- title: Alchemy explosions
  aliases: [alchemic blast]
  games: core
  lead:
    3.6.7 5.0.0: A mix explodes 1 time in 10, and always if the potion that you dip is cursed or is acid. You lose the potions, take some damage and breathe the vapors.
    3.4.3: A mix explodes 1 time in 10, and always if the potion that you dip is cursed or is acid. You lose one of each potion, take up to 10 damage and breathe the vapors.
    slashem: A mix explodes 1 time in 10, and always if either potion is cursed or is acid. You lose one of each potion, take up to 10 damage and breathe the vapors.
  facts:
    - 5.0.0: A worn alchemy smock makes it 1 in 30.
    - 3.6.7 5.0.0: The damage is 1d9, plus 1 for each potion dipped.
  asks:
    - why did my potions explode
    - chance of alchemic blast
    - is mixing potions dangerous
    - how to avoid alchemy explosion
    - can i mix cursed potions
    - boom they explode
  source:
    3.4.3 3.6.7 slashem: potion.c dodip
    5.0.0: potion.c dip_potion_explosion

- title: Alchemy on a stack
  games: core
  lead:
    3.4.3 slashem: One potion converts the whole stack that you dip into it, so dip the big stack into the single potion.
    3.6.7: "One potion converts several of the stack that you dip into it: 3 to 8 when the result is magical, and 7 or more otherwise."
    5.0.0: "One potion converts several of the stack that you dip into it: 3 to 8 when the result is magical, 7 or more otherwise, but only 2 if they are diluted."
  asks:
    - how many potions can i alchemize at once
    - does alchemy work on a whole stack
    - why did only some of my potions mix
    - which potion do i dip into which
    - alchemy stack limit
    - alchemy with diluted potions
  source:
    3.4.3 3.6.7 slashem: potion.c dodip
    5.0.0: potion.c potion_dip

- title: Mixing without a recipe
  games: core
  lead: Two potions with no recipe, if they do not explode, evaporate half the time; else they make sickness (1 in 4), water (1 in 8) or a random potion (1 in 8). A diluted potion dipped this way always makes water.
  asks:
    - what happens if i mix random potions
    - mixture evaporates
    - result of a failed alchemy
    - mixing two junk potions
    - random alchemy odds
    - can i mix unknown potions
  source:
    3.4.3 3.6.7 slashem: potion.c dodip
    5.0.0: potion.c potion_dip

- title: Making extra healing
  games: core
  lead: Dip potions of healing into speed, gain level or gain energy to make extra healing.
  asks:
    - how do i make extra healing
    - healing plus speed
    - what does healing and gain energy make
    - mix healing with gain level
    - recipe for extra healing
    - upgrade healing potions
  source: potion.c mixtype

- title: Making full healing
  games: core
  lead: Dip potions of extra healing into gain level or gain energy to make full healing.
  asks:
    - how do i make full healing
    - extra healing plus gain energy
    - what does extra healing and gain level make
    - recipe for full healing
    - alchemize full healing
    - upgrade extra healing potions
  source: potion.c mixtype

- title: Making gain ability
  games: core
  lead: Dip potions of full healing into gain level or gain energy to make gain ability.
  asks:
    - how do i make gain ability
    - full healing plus gain energy
    - what does full healing and gain level make
    - recipe for gain ability
    - alchemize gain ability
    - upgrade full healing potions
  source: potion.c mixtype

- title: Making gain level
  games: core
  lead: Mixing levitation with enlightenment makes gain level 2 times in 3; otherwise it counts as a mix with no recipe.
  asks:
    - how do i make gain level
    - levitation plus enlightenment
    - recipe for gain level
    - can i alchemize gain level potions
    - mix enlightenment with levitation
    - brew gain level
  source: potion.c mixtype

- title: Making enlightenment
  games: core
  lead: Mixing confusion with gain level or gain energy makes enlightenment 1 time in 3, and booze otherwise.
  asks:
    - how do i make enlightenment
    - confusion plus gain energy
    - recipe for enlightenment
    - what does confusion and gain level make
    - alchemize enlightenment
    - brew a potion of enlightenment
  source: potion.c mixtype

- title: Making see invisible
  games: core
  lead: Mixing fruit juice with gain level or gain energy makes see invisible.
  asks:
    - how do i make a see invisible potion
    - fruit juice plus gain energy
    - recipe for see invisible
    - what does fruit juice and gain level make
    - alchemize see invisible
    - brew see invisible
  source: potion.c mixtype

- title: Making booze
  games: core
  lead: Dip fruit juice into speed or enlightenment to make booze. Confusion mixed with gain level or gain energy also makes it, 2 times in 3.
  asks:
    - how do i make booze
    - fruit juice plus speed
    - recipe for booze
    - what does fruit juice and enlightenment make
    - alchemize booze
    - brew alcohol
  source: potion.c mixtype

- title: Making confusion
  games: core
  lead: Mixing booze with enlightenment makes confusion.
  asks:
    - how do i make a potion of confusion
    - booze plus enlightenment
    - recipe for confusion
    - what does enlightenment and booze make
    - alchemize confusion
    - brew confusion
  source: potion.c mixtype

- title: Making hallucination
  games: core
  lead: Mixing booze with gain level or gain energy makes hallucination.
  asks:
    - how do i make a potion of hallucination
    - booze plus gain level
    - recipe for hallucination
    - what does gain energy and booze make
    - alchemize hallucination
    - brew hallu potion
  command: "/hallucination mix dip:booze into:\"gain level\""
  source: potion.c mixtype

- title: Making sickness
  games: core
  lead: Mixing fruit juice with sickness makes more sickness.
  asks:
    - how do i make potions of sickness
    - fruit juice plus sickness
    - recipe for sickness
    - what does sickness and fruit juice make
    - get more poison for my darts by alchemy
    - brew sickness
  source: potion.c mixtype

- title: Healing potions as neutralizers
  games: vanilla
  lead: Any healing potion mixed with sickness makes fruit juice; mixed with blindness, confusion or hallucination it makes water.
  asks:
    - healing plus sickness
    - what does healing and blindness make
    - mix extra healing with confusion
    - full healing and hallucination
    - can healing neutralize bad potions
    - healing alchemy turned to water
  source: potion.c mixtype

- title: Dissolving gems in acid
  aliases: [gem alchemy]
  games: slashem
  lead: "Dip a valuable gem into acid to make the potion of a matching appearance: ruby makes ruby, emerald makes emerald, opal makes cloudy. The gem is used up. It explodes 1 time in 10, and always with dilithium or cursed acid."
  facts:
    - Garnet pink, jasper purple-red, jacinth orange, agate swirly, citrine yellow, chrysoberyl golden, amber brown, topaz murky, turquoise sky blue.
    - Aquamarine cyan, jade dark green, sapphire brilliant blue, amethyst magenta, fluorite white, black opal black, jet dark, obsidian effervescent.
  asks:
    - how does gem alchemy work
    - dip gem in acid
    - what potion does a ruby make
    - dissolve gems
    - gem to potion color table
    - can i dip dilithium in acid
  source: potion.c mixtype; potion.c dodip

- title: Telling a fake Amulet
  games: core
  lead: Try to put it in a bag or a box. The real Amulet of Yendor cannot be put in any container, and an imitation can.
  asks:
    - how do i know if the amulet is fake
    - is this the real amulet of yendor
    - tell the amulet of yendor from the plastic imitation
    - how to test the amulet of yendor
  source: pickup.c in_container

- title: Quaff-testing potions
  aliases: [quaff test, drinking unknown potions]
  games: core
  lead: "Quaff an unknown potion only at full HP, with no monster near: paralysis or sleeping leaves you helpless for up to 46 turns, polymorph can burst your armor, and blindness or hallucination lasts hundreds of turns."
  facts:
    - Acid and sickness cost HP, and sickness an attribute too. A cursed potion is usually worse, so curse-test it first.
    - Dip a unicorn horn in it first, which spoils sickness, blindness, confusion and hallucination.
    - slashem: Amnesia wipes your memory, and vampire blood turns you into a vampire.
  asks:
    - is it safe to quaff test potions
    - how do i quaff-test potions
    - should i drink an unidentified potion
    - can drinking an unknown potion kill me
    - what is the worst that a random potion can do
    - how do i identify potions by drinking them
    - which potions are dangerous to drink
    - how do i identify potions
    - how do i find out what a potion does
  source:
    3.4.3 3.6.7 slashem: potion.c peffects; potion.c mixtype
    5.0.0: potion.c peffect_paralysis; potion.c peffect_sleeping; potion.c peffect_polymorph; potion.c peffect_blindness; potion.c peffect_hallucination; potion.c peffect_sickness; potion.c mixtype

- title: Armor that is usually cursed
  games: core
  lead:
    vanilla: Fumble boots, levitation boots, gauntlets of fumbling and the helm of opposite alignment are generated cursed 9 times in 10. Other armor is cursed about 1 time in 8, usually with a negative enchantment.
    slashem: Fumble boots, levitation boots, gauntlets of fumbling, the robe of weakness and the helm of opposite alignment are generated cursed 9 times in 10. Other armor is cursed about 1 time in 8.
  asks:
    - which armor is usually cursed
    - what armor is generated cursed
    - how likely is random armor to be cursed
    - which boots are normally cursed
    - is it safe to wear armor that i found without curse testing
    - should i put on unidentified armor
  source: mkobj.c mksobj|mksobj_init; mkobj.c blessorcurse

- title: Rings that are usually cursed
  games: core
  lead:
    vanilla: Rings of teleportation, polymorph, hunger and aggravate monster are generated cursed 9 times in 10, and so are most rings with a negative enchantment. A ring that takes no enchantment is otherwise cursed 1 time in 10.
    slashem: Rings of teleportation, polymorph, hunger, sleeping and aggravate monster are generated cursed 9 times in 10, and so are most with a negative enchantment. A ring that takes no enchantment is otherwise cursed 1 time in 10.
  facts:
    - Amulets of strangulation, restful sleep and change are cursed 9 times in 10 too.
  asks:
    - which rings are usually cursed
    - what rings are generated cursed
    - how likely is a random ring to be cursed
    - which amulets are usually cursed
    - my ring is cursed, which one could it be
  source: mkobj.c mksobj|mksobj_init

- title: Telling a wand's charges
  games: core
  lead: Identify the wand itself, by scroll or spell, and its name shows the charges, as in (0:5). Knowing only its kind does not. An empty wand says "Nothing happens" when zapped.
  asks:
    - how do i know how many charges my wand has
    - how can i tell if a wand is empty
    - how to see the charges left in a wand
    - why doesnt my wand show its charges
  source: objnam.c doname|doname_base; invent.c fully_identify_obj; zap.c zappable; zap.c dozap

- title: Telling armor's enchantment
  games: core
  lead: Wearing armor shows its enchantment, and so does identifying it. Curse-test it first, as cursed armor will not come off.
  asks:
    - how do i tell if my armor is enchanted
    - how can i find out the enchantment of armor
    - how do i know the plus on a piece of armor
    - does wearing armor reveal its enchantment
  source: do_wear.c dowear; do_wear.c Armor_on; invent.c fully_identify_obj

- title: Ways to identify items
  games: core
  lead: A scroll or spell of identify names an item outright, and many items name themselves when used. Safer hints come from shop prices, engraving with wands, and an altar or a pet for curses.
  asks:
    - how do i identify items
    - how do i find out what an item is
    - how does identification work
    - how do i identify things without a scroll
    - what do i do with unidentified items
    - how do i know what stuff does
  source: invent.c identify_pack; shk.c get_cost; engrave.c doengrave; do.c doaltarobj; dogmove.c dog_move

- title: Trying unknown scrolls
  games: core
  lead: Reading an unknown scroll can destroy armor, burn you, punish you, cause amnesia, summon monsters or teleport you. Price it in a shop first, and read it at full HP, outside a shop, and never confused or known cursed.
  facts:
    - The cheapest scroll, at base price {item:scroll of identify.price}, is identify.
  asks:
    - is it safe to read unknown scrolls
    - should i read an unidentified scroll
    - how do i identify scrolls
    - how do i find out what a scroll does
    - which scrolls are dangerous to read
    - can a random scroll kill me
    - how do i read-test scrolls
  source: read.c seffects; shk.c get_cost

- title: What gems are for
  games: core
  lead: Real gems sell well once identified, raise your Luck when thrown to a unicorn of your alignment, and add to your score if you escape or ascend. Most that you find are worthless glass.
  asks:
    - what are gems for
    - are gems useful
    - what do i do with gems
    - should i keep gems
    - are gems worth carrying
  source: dothrow.c gem_accept; shk.c set_cost; end.c get_valuables

- title: Making holy water
  games: core
  lead: "Drop potions of water on an altar of your own alignment, stand there and pray when it is safe: all of them turn holy. Or #dip a whole stack of uncursed water into one holy water."
  asks:
    - how do i make holy water
    - how to get more holy water
    - how do i bless water
    - water prayer
    - can i multiply holy water
    - do i need an altar for holy water
    - what happens if i pray on an altar with water
    - where can i get holy water
  source:
    3.4.3 slashem: pray.c water_prayer; pray.c prayer_done; potion.c dodip
    3.6.7 5.0.0: pray.c water_prayer; pray.c prayer_done; potion.c H2Opotion_dip

- title: Making unholy water
  games: core
  lead: "#dip a stack of uncursed water into one unholy water. Praying over water on another god's altar also curses it, but costs 3 Luck and angers your god."
  asks:
    - how do i make unholy water
    - how to curse water
    - how to get cursed water
    - can i multiply unholy water
    - water prayer on a cross aligned altar
    - where do i get unholy water
  source:
    3.4.3 slashem: potion.c dodip; pray.c water_prayer; pray.c prayer_done
    3.6.7 5.0.0: potion.c H2Opotion_dip; pray.c water_prayer; pray.c prayer_done

- title: Making water
  aliases: [diluting potions]
  games: core
  lead: "#dip potions into a fountain or pool until they have diluted twice: they become uncursed water. Never dip acid, which explodes. Cancellation also turns most potions into water."
  facts:
    - A fountain may release a water demon, a nymph or snakes, or curse what you dip.
  asks:
    - how do i make water
    - how to dilute potions
    - turn junk potions into water
    - where do i get potions of water
    - how many dips to make water
    - can i dilute acid
  source:
    3.4.3 slashem: potion.c get_wet; zap.c cancel_item
    3.6.7 5.0.0: trap.c water_damage; zap.c cancel_item

- title: Blanking scrolls
  aliases: [blank paper]
  games: core
  lead: "#dip the scrolls into a fountain, a pool or a potion of uncursed water, or zap them with cancellation. A whole stack blanks at once."
  asks:
    - how do i blank scrolls
    - how to make blank paper
    - erase a scroll
    - where do i get blank scrolls
    - how to get unlabeled scrolls
    - wash junk scrolls
  source:
    3.4.3 slashem: potion.c get_wet; zap.c cancel_item
    3.6.7 5.0.0: trap.c water_damage; zap.c cancel_item

- title: Blanking spellbooks
  games: core
  lead: "#dip the book into a fountain, a pool or a potion of uncursed water, or zap it with cancellation. The Book of the Dead cannot be blanked."
  facts:
    - A spellbook of cancellation is not blanked by cancellation.
  asks:
    - how do i blank a spellbook
    - how to make a blank spellbook
    - erase a spellbook
    - get a plain spellbook to write on
    - can i dip a book in water
    - wash a spellbook
  source:
    3.4.3 slashem: potion.c get_wet; zap.c cancel_item
    3.6.7 5.0.0: trap.c water_damage; zap.c cancel_item

- title: Blessing an item
  games: core
  lead: "#dip it into holy water. An uncursed item becomes blessed; a cursed one becomes uncursed, and needs a second dip. One potion treats a whole stack."
  asks:
    - how do i bless an item
    - how to bless a scroll
    - how to use holy water
    - bless my weapon
    - how do i bless my bag
    - does holy water bless a whole stack
    - what does dipping a weapon in holy water do
    - what happens if i dip something in holy water
  source:
    3.4.3 slashem: potion.c dodip
    3.6.7 5.0.0: potion.c H2Opotion_dip

- title: Uncursing an item
  games: core
  lead: "#dip it into holy water, or read remove curse: an uncursed scroll frees only what you wear or wield and loadstones, and a blessed one your whole open inventory. Cancellation also uncurses, but strips enchantment and magic."
  asks:
    - how do i uncurse an item
    - how to remove a curse from something in my pack
    - ways to uncurse
    - why did remove curse not uncurse everything
    - uncurse my bag
    - how to fix cursed scrolls
  source:
    3.4.3 slashem: potion.c dodip; read.c seffects; zap.c cancel_item
    3.6.7: potion.c H2Opotion_dip; read.c seffects; zap.c cancel_item
    5.0.0: potion.c H2Opotion_dip; read.c seffect_remove_curse; zap.c cancel_item

- title: Cursing an item
  games: core
  lead: "#dip it into unholy water. An uncursed item becomes cursed; a blessed one becomes uncursed, and needs a second dip."
  asks:
    - how do i curse an item
    - how to curse a scroll on purpose
    - what is unholy water for
    - how to get a cursed potion of gain level
    - make a cursed genocide scroll
    - how to unbless something
  source:
    3.4.3 slashem: potion.c dodip
    3.6.7 5.0.0: potion.c H2Opotion_dip

- title: Making dragon scale mail
  games: core
  lead: Wear the dragon scales, with no other armor on, and read a scroll of enchant armor that is not cursed, while not confused. They become scale mail of the same color.
  facts:
    - Scales above +3 may evaporate instead.
  asks:
    - how do i make dragon scale mail
    - turn dragon scales into mail
    - what do i do with dragon scales
    - how to get gdsm without a wish
    - upgrade scales to dsm
    - enchant armor on dragon scales
    - how do i get silver or gray dragon scale mail
  source:
    3.4.3 3.6.7 slashem: read.c seffects
    5.0.0: read.c seffect_enchant_armor

- title: Safe enchantment limits
  games: core
  lead:
    3.4.3 3.6.7 slashem: A scroll is safe on a weapon at +{rule:weapon-limit} or less, on elven armor at +5 or less, and on other armor at +3 or less. With a blessed scroll at the limit, weapons and elven armor can reach +7, and other armor +5.
    5.0.0: A scroll is safe on a weapon up to +{rule:weapon-limit}, elven armor up to +5 and other armor up to +3. A blessed one can take a weapon to +7, elven armor to +8 and other armor to +5; magical armor gets 1 less.
  facts:
    - Past the limit a weapon is destroyed 2 times in 3, and armor at +n survives only 1 time in n.
    - vanilla: A Wizard's cornuthaum counts as elven armor.
      slashem: A Wizard's cornuthaum and a Valkyrie's gauntlets of power count as elven armor.
  asks:
    - how high can armor go
    - can weapons go to +7
    - can elven armor go past +5
    - highest plus that gear can reach
    - which armor can go to +7
    - can a weapon go past +5
  source:
    3.4.3 3.6.7 slashem: read.c seffects; wield.c chwepon
    5.0.0: read.c seffect_enchant_armor; read.c seffect_enchant_weapon; wield.c chwepon

- title: Recharging a wand
  games: core
  lead: Read a scroll of charging and pick the wand. Uncursed gives 1 to 8 charges and blessed 4 to 8 (up to 15 for a wand with no direction); a fuller wand gains only 1. Cursed charging empties it.
  facts:
    - A wand of wishing follows its own rules.
  asks:
    - how do i recharge a wand
    - how many charges does charging give
    - my wand is empty can i refill it
    - blessed vs uncursed charging on wands
    - how to use a scroll of charging
    - should i empty a wand before recharging
  source: read.c recharge

- title: Wands exploding when recharged
  games: core
  lead: "The first recharge is safe. After that a wand explodes with chance n cubed in 343, n being its earlier recharges: 0.3%, 2.3%, 7.9%, 19%, 36%, 63%, then always. A wand of wishing always explodes on the second."
  asks:
    - how many times can i recharge a wand
    - will my wand explode if i charge it again
    - chance of wand exploding when recharged
    - is it safe to recharge twice
    - wand recharge limit
    - why did my wand blow up from charging
  source: read.c recharge

- title: Recharging a wand of wishing
  games: core
  lead:
    3.4.3 3.6.7 slashem: Use up its charges, then recharge it once with blessed charging, for 3 more wishes (uncursed gives 1 to 3). A second recharge always blows it up. Charging one that still has 3 blows it up too. Wrest a last wish at the end.
    5.0.0: It is found with 1 wish. It can be recharged once, for 1 more wish, by blessed or uncursed charging alike. A second recharge always blows it up. Wrest a last wish at the end.
  facts:
    - 3.4.3 3.6.7 slashem: It is found with 1 to 3 wishes.
  asks:
    - how do i recharge a wand of wishing
    - can i charge my wow twice
    - should i wish for charging first
    - how many wishes from recharging
    - do i need blessed charging for wishing
    - when to recharge wishing wand
  source: read.c recharge; zap.c zappable

- title: Charging a ring
  games: core
  lead: Charging gives an enchantable ring +1, or +1 to +3 if blessed. A ring at +0 is safe; otherwise it explodes with a chance of its plus in 7, and always at -5 or worse.
  asks:
    - how do i enchant a ring
    - can i charge a ring of protection
    - will my ring explode from charging
    - safe limit for charging rings
    - raise ring of increase damage
    - scroll of charging on a ring
  source: read.c recharge

- title: Recharging a magic marker
  games: core
  lead: A marker can be recharged only once. Uncursed charging brings a low one to 50, and so does blessed, which gives 75 if its 15 to 30 added charges would pass 50.
  asks:
    - can i recharge a magic marker
    - how many times can a marker be charged
    - my marker is dry
    - marker seems permanently dried out
    - how much ink does charging give
    - refill magic marker
  source: read.c recharge

- title: Wresting a wand
  games: core
  lead: "Keep zapping a wand with 0 charges: each try has a 1 in 121 chance of one last zap, after which the wand turns to dust. A cancelled wand cannot be wrested."
  asks:
    - how do i wrest a wand
    - odds of wresting
    - how to get the last charge from an empty wand
    - how many zaps to wrest a wish
    - can i wrest a cancelled wand
    - does wresting destroy the wand
  source: zap.c zappable

- title: Breaking a wand
  games: core
  lead: Apply a wand to break it. Most explode on you and the squares around you, for up to 4 damage a charge, and work their effect there. Fire and cold do 8 a charge, and lightning and death 16.
  facts:
    - Digging makes pits or holes under and around you. Polymorph and cancellation affect you too.
    - Wishing, nothing, locking, opening, probing, enlightenment and secret door detection are only wasted.
    - 3.4.3 slashem: It takes hands and Strength 10. An empty wand does nothing.
      3.6.7: It takes hands and Strength 10, or 5 for a balsa wand. An empty wand nearly always does nothing.
      5.0.0: It takes a free hand and Strength 10, or 5 for a balsa or glass wand. An empty wand nearly always does nothing. Opening frees you if you are held.
  asks:
    - how do i break a wand
    - what happens if i break a <item>
    - what does snapping a <item> do
    - is it safe to snap a wand in two
    - how much damage does breaking a wand do
    - what happens when i apply a wand
  source:
    vanilla: apply.c do_break_wand
    slashem: apply.c do_break_wand; apply.c wand_explode

- title: Writing scrolls
  aliases: [using a magic marker]
  games: core
  lead: Apply a magic marker to a blank scroll and name the scroll. One that you have identified always works, given enough ink. The result is blessed, uncursed or cursed by the sum of marker and paper.
  facts:
    - If the ink runs out partway, the scroll is lost and the marker is emptied.
    - 3.6.7 5.0.0: Writing a scroll while blind often fails.
  asks:
    - how do i write a scroll
    - how to use a magic marker
    - how do i write a blessed scroll
    - what do i need to write scrolls
    - does the marker need to be blessed
    - can i write on blank paper
  source: write.c dowrite; write.c cost

- title: Writing unknown scrolls
  games: core
  lead: "Writing a scroll that you have not identified usually fails, wasting the ink and the paper: at Luck 0 it works 1 time in 15. High Luck helps, and a Wizard with maximum Luck nearly always succeeds."
  facts:
    - 3.6.7 5.0.0: At Luck 0 a Wizard has 1 in 5.
      3.4.3 slashem: At Luck 0 a Wizard has 1 in 3. A type that you have named counts as known.
  asks:
    - can i write a scroll i havent identified
    - chance to write an unknown scroll
    - you don't know how to write that
    - can wizards write any scroll
    - does luck help writing
    - write genocide without knowing it
  source: write.c dowrite; rnd.c rnl

- title: Ink costs
  games: core
  lead:
    3.4.3 3.6.7 5.0.0: "A scroll takes from half its cost to 1 less: magic mapping 8, identify 14, enchant, remove curse and charging 16, teleportation, taming and scare monster 20, genocide 30. A spellbook costs 10 per level."
    slashem: "A scroll takes from half its cost to 1 less: magic mapping 8, identify and scare monster 14, teleportation and taming 20, enchant, remove curse and charging 24, genocide 30. A spellbook costs 10 per level."
  asks:
    - how many charges to write a scroll
    - marker cost of genocide
    - how much ink does enchant armor take
    - ink cost table
    - how many charges to write a spellbook
    - marker is too dry to write that
  source: write.c cost; write.c dowrite

- title: Sources of wishes
  games: core
  lead: Wishes come from a wand of wishing (the Castle always has one), a djinni from a magic lamp or smoky potion, a throne, and a water demon from a fountain.
  facts:
    - 5.0.0: Vlad's throne gives one if you keep sitting, and so does first picking up the Amulet of Yendor.
      slashem: A pill may hide one, and a gypsy may sell one.
  asks:
    - how do i get a wish
    - where can i find wishes
    - what gives wishes
    - ways to get a wish early
    - is there a guaranteed wish
    - list of wish sources
  source:
    3.4.3 3.6.7 slashem: zap.c zapnodir; potion.c djinni_from_bottle; fountain.c dowaterdemon; sit.c dosit
    5.0.0: zap.c zapnodir; potion.c djinni_from_bottle; fountain.c dowaterdemon; sit.c throne_sit_effect

- title: Wording a wish
  games: core
  lead: "Name the blessing, erodeproofing and plus: \"blessed greased fixed +2 gray dragon scale mail\", or \"2 blessed scrolls of charging\". +2 works 4 times in 5 and +3 works 3 in 5, else you get +0. Two items come 2 times in 3."
  facts:
    - With Luck below 0 the item comes cursed even if you ask for it blessed.
  asks:
    - how do i word a wish
    - what should i type for a wish
    - wish syntax
    - should i wish for +2 or +3
    - can i wish for multiple items
    - how to phrase a wish for armor
  command: "/wish item:\"gray dragon scale mail\""
  source: objnam.c readobjnam

- title: What cannot be wished for
  games: core
  lead: Wishing for a magic lamp gives an oil lamp, and for the Amulet a fake. A wished wand of wishing is cancelled 9 times in 10, and otherwise empty. You never get your own quest artifact.
  facts:
    - slashem: Nor do you get the three alignment keys, the Hand of Vecna, the Eye of the Beholder, Nighthorn or Thiefbane.
  asks:
    - can i wish for more wishes
    - can i wish for a magic lamp
    - can i wish for a wand of wishing
    - can i wish for the amulet of yendor
    - what cant i wish for
    - can i wish for my own quest artifact
  source: objnam.c readobjnam

- title: Wishing for artifacts
  games: vanilla
  lead: An artifact wish is sure only while at most one other artifact exists in your game; with n others it works 2 times in n + 1. A failure wastes the wish, and one that already exists gives only the plain item.
  asks:
    - how do artifact wishes work
    - why did my artifact wish fail
    - something in my hands but it disappears
    - do other artifacts affect wishing
    - can i wish for an artifact that exists
    - rules for artiwishing
  command: "/wish item:Grayswandir artifacts:3"
  source: objnam.c readobjnam

- title: Wishing and prayer
  games: core
  lead: Every wish adds 50 to 149 turns to your prayer timeout. It does not anger your god or change Luck.
  asks:
    - does wishing affect prayer timeout
    - can i pray after a wish
    - do the gods mind wishes
    - does a wish anger my god
    - hidden cost of wishing
    - wish then pray
  source: zap.c makewish

- title: Getting a wish from a magic lamp
  games: core
  lead: "Bless the lamp, then #rub it until the djinni comes, 1 rub in 3. It grants a wish 80% of the time if the lamp is blessed, 20% if uncursed and 5% if cursed. There is only one djinni."
  facts:
    - A hostile djinni comes 5%, 20% and 80% of the time. What is left is an oil lamp.
  asks:
    - how do i get a wish from a magic lamp
    - should i bless the lamp before rubbing
    - how to rub a lamp
    - how do i summon the genie
    - can i rub a magic lamp twice
    - what to do with a magic lamp
  source: apply.c dorub; potion.c djinni_from_bottle

- title: Djinn in smoky potions
  games: core
  lead: A smoky potion can be any kind, but quaffing one releases a djinni instead 1 time in 13, and less often for each djinni so far. It grants a wish 80% of the time if the potion is blessed, 20% if uncursed and 5% if cursed.
  asks:
    - can smoky potions give wishes
    - djinni from a potion
    - should i bless smoky potions
    - what is special about smoky potions
    - genie in a bottle
    - smoky potion farming
    - what does a smoky potion do
    - is a smoky potion safe to drink
  command: /lamp potion appearance:smoky
  source: potion.c dodrink; potion.c djinni_from_bottle

- title: Drinking from fountains
  games: core
  lead: Most quaffs do nothing. Each has 1 chance in 30 apiece of a water demon, snakes, a nymph, poison or curses on your pack, and of a gem or see invisible. The fountain dries up about 1 time in 3.
  asks:
    - is it safe to drink from fountains
    - what can happen when i quaff from a fountain
    - should i drink from a fountain
    - fountain effects
    - what are fountains for
    - dangers of fountain quaffing
    - how do i use a fountain
  source: fountain.c drinkfountain; fountain.c dowaterdemon; fountain.c dryup

- title: Dipping in a fountain
  games: core
  lead:
    vanilla: The item gets wet, so it may rust, blank or dilute. A dip then has up to 4 chances in 30 of uncursing it, and up to 1 in 30 apiece of cursing it, a water demon, a nymph, snakes or a gem.
    slashem: The item gets wet, so it may rust, blank or dilute. A dip then has up to 4 chances in 30 of uncursing it, 1 of cursing it, 3 of a gem, and 2 apiece of a water demon, a nymph or snakes.
  facts:
    - If the water changed the item, half of the time nothing more happens. Otherwise the fountain dries up 1 time in 3.
    - A long sword may become Excalibur.
  asks:
    - what does dipping in a fountain do
    - is it safe to dip things in fountains
    - what happens if i dip an item in a fountain
    - can dipping in a fountain uncurse my weapon
    - fountain dip effects
    - risks of dipping a scroll or potion into a fountain
  source: fountain.c dipfountain; fountain.c dryup

- title: Qualifying for Excalibur
  games: core
  lead: "Be lawful and at least experience level {rule:excalibur-level}, and #dip a single long sword in a fountain. Any role can do it, unless Excalibur already exists. If you are not lawful, the sword is cursed instead."
  facts:
    - 3.4.3 3.6.7: Each dip has a chance of 1 in 6.
      5.0.0: Each dip has a chance of 1 in 6 for a Knight, and 1 in 30 for anyone else.
      slashem: Each dip has a chance of 1 in 8.
  asks:
    - what level do i need for excalibur
    - minimum level to dip for excalibur
    - requirements for excalibur
    - do i have to be lawful to get excalibur
    - must i be a knight to dip for excalibur
    - what level can i dip for excalibur
  command: /excalibur
  source: fountain.c dipfountain

- title: Wishes from fountains
  games: core
  lead:
    3.4.3 3.6.7 5.0.0: "1 quaff in 30 brings a water demon, which grants a wish with a chance of (20 - dungeon level)% and otherwise attacks. Luck does not matter, and from level 20 there is no wish."
    slashem: "1 quaff in 30 brings a water demon, which grants a wish with a chance of (40 - 5 x dungeon level)% and otherwise attacks. Luck does not matter, and from level 8 there is no wish."
  asks:
    - can fountains give wishes
    - how do water demon wishes work
    - does luck help fountain wishes
    - is fountain quaffing for a wish worth it
    - how deep can a water demon grant a wish
    - wish from a water demon
  source: fountain.c drinkfountain; fountain.c dowaterdemon

- title: Magic fountains
  games: core
  lead: A magic fountain looks ordinary. With base Luck of 0 or more, 7 quaffs in 10 restore your attributes and raise one by 1, or all six at base Luck 4 or more. It then becomes ordinary.
  asks:
    - what is a magic fountain
    - can fountains raise stats
    - wow this makes me feel great from a fountain
    - wisp of vapor escapes the fountain
    - how do i spot a magic fountain
    - fountain gain ability
  source: fountain.c drinkfountain

- title: Sitting on a throne
  games: core
  lead: "#sit does something 1 time in 3: one of 13 effects, among them a wish, genocide, identify and healing, but also a shock of up to 30 damage, lost attributes or gold, curses and monsters. It may vanish after any sit."
  facts:
    - 3.4.3 3.6.7 5.0.0: The wish, 1 sit in 39, is certain to be granted at base Luck 0 or more.
      slashem: The wish, 1 sit in 39, needs base Luck of 7 or more.
    - 5.0.0: Vlad's throne has its own, harsher effects, and lasts until it gives a wish.
  asks:
    - what happens if i sit on a throne
    - should i sit on the throne
    - throne effects
    - can thrones give wishes
    - is sitting on a throne safe
    - how do i use a throne
  source:
    3.4.3 3.6.7 slashem: sit.c dosit
    5.0.0: sit.c throne_sit_effect

- title: Kicking a throne
  games: core
  lead: With Luck above 0, 1 kick in 3 knocks loose 300 to 500 gold and Luck + 1 gems (at most 6), once for each throne. After that, or with Luck below 0, 1 kick in 3 destroys it, leaving up to 200 gold.
  facts:
    - Of the other kicks, 1 in 4 opens a trap door under you where the level allows one, and the rest hurt you.
  asks:
    - what happens if i kick a throne
    - should i kick the throne
    - can i get gems from a throne
    - does kicking destroy a throne
    - is it safe to kick thrones
    - kick the throne before sitting on it
  source:
    3.4.3 3.6.7 slashem: dokick.c dokick
    5.0.0: dokick.c kick_nondoor

- title: Kicking a sink
  games: core
  lead: Most kicks do nothing. Each sink can give up one ring, one black pudding and one foocubus, and each monster tends to come before the ring. You may also hurt your leg.
  asks:
    - what happens if i kick a sink
    - how do i get a ring from a sink
    - is kicking sinks safe
    - black pudding from a sink
    - how to summon the dish washer
    - should i kick the sink
  source:
    3.4.3 3.6.7 slashem: dokick.c dokick
    5.0.0: dokick.c kick_nondoor

- title: Drinking from a sink
  games: core
  lead: About half of all quaffs do nothing. There is 1 chance in 20 each of a ring (once), a random potion, a water elemental, a sewer rat, scalding, polymorph, and the sink becoming a fountain.
  asks:
    - what happens if i quaff from a sink
    - is it safe to drink from a sink
    - sink quaff effects
    - can a sink polymorph me
    - turn a sink into a fountain
    - should i drink tap water
  source: fountain.c drinksink

- title: Naming Sting and Orcrist
  games: core
  lead:
    3.4.3 3.6.7 5.0.0: Name an elven dagger Sting, or an elven broadsword Orcrist, and it becomes that artifact if it does not exist yet. Name the single item, not its type. No other artifact can be made so.
    slashem: Name an elven dagger Sting, an elven broadsword Orcrist or an orcish spear Elfrist, and it becomes that artifact if it does not exist yet. Name the single item, not its type. No other artifact can be made so.
  facts:
    - It counts as an existing artifact, which worsens artifact wishes and later gifts.
  asks:
    - how do i make sting
    - can i name an elven dagger sting
    - how to get orcrist
    - which artifacts can be created by naming
    - can i name my long sword excalibur
    - downside of naming sting
  source: do_name.c do_oname; do_name.c oname

- title: Losses in polypiling
  games: core
  lead: "Each zap may destroy items in the pile: 1 chance in 3 for a wand or cursed item, 1 in 8 if uncursed and 1 in 12 if blessed. Stacks of 5 or more have at least twice the risk. Lost items may form a golem."
  facts:
    - slashem: The new items change back after 500 to 999 turns, unless you dip them into restore ability.
  asks:
    - why do items disappear when polypiling
    - shuddering vibrations from polymorph
    - should i bless items before polypiling
    - how to lose fewer items polypiling
    - polypile golem
    - does stack size matter for polypiling
  source: zap.c obj_shudders

- title: What polypiling cannot make
  games: core
  lead: Polymorph never makes a wand of wishing, a magic lamp, or a wand, potion or spellbook of polymorph. A magic marker made this way cannot be recharged.
  asks:
    - can i polypile for a wand of wishing
    - can polymorph make a magic lamp
    - can i get magic markers by polypiling
    - what cant you get from polypiling
    - polypile wands for wishing
    - can i polypile more polymorph wands
  source: zap.c poly_obj

- title: How long a polymorph lasts
  games: vanilla
  lead: A new form lasts 500 to 999 turns, and proportionally less if its level is above yours. You also change back when the form runs out of HP.
  asks:
    - how long does polymorph last
    - when will i turn back
    - polyself duration
    - how many turns do i stay polymorphed
    - does polymorph wear off
    - why did my dragon form end so fast
  source: polyself.c polymon

- title: Picking locks
  games: core
  lead: Apply a key, lock pick or credit card. The chance each turn on a door is 70 + Dex % with a key, 3 x Dex % with a pick and 2 x Dex % with a card. On a box it is 75 + Dex, 4 x Dex and Dex.
  facts:
    - Rogues add 20 to 30 with a pick or card.
    - A key or a lock pick also locks, but a card cannot.
    - slashem: "A tool that is not blessed or an artifact may break on each use: a key 1 time in 15, a card about 1 in 20 and a pick about 1 in 30."
  asks:
    - how do i unlock a door
    - how to pick a lock
    - is a key better than a lock pick
    - how do i use a credit card on a door
    - lockpicking chance
    - how to use a skeleton key
    - how do i lock a door behind me
    - can i lock doors
  source: lock.c pick_lock

- title: Opening a locked box without a key
  games: core
  lead: "Wield a spare weapon and #force it: a blade may break, and a blunt weapon smashes the box 1 time in 3, ruining its potions and a third of the rest. Kicking opens it 1 time in 5, but breaks fragile things."
  asks:
    - how do i open a locked chest
    - no key for this large box
    - how does force work
    - will forcing a lock break my weapon
    - is it safe to kick a chest
    - does bashing a chest destroy the contents
  source:
    3.4.3 slashem: lock.c doforce; lock.c forcelock; dokick.c kick_object
    3.6.7 5.0.0: lock.c doforce; lock.c forcelock; dokick.c really_kick_object

- title: Opening a locked door without a key
  games: core
  lead: With no key, lock pick or credit card to apply, kick it until it breaks, zap opening or striking at it, cast knock or force bolt, or use a pick-axe or an axe. Breaking a shop's door costs 400 gold, and the Watch objects.
  facts:
    - Strength, Dexterity, Constitution and Luck all help a kick.
    - slashem: "#force also works on doors. An artifact door opens only to its own key."
  asks:
    - how do i get through a locked door
    - this door is locked and i have no key
    - open a door without a lock pick
    - how do i break down a door
    - how do i kick a door open
    - does luck help with kicking a door
  command: /door kick
  source:
    3.4.3 3.6.7: dokick.c dokick; lock.c doorlock; dig.c dig_typ
    5.0.0: dokick.c kick_door; lock.c doorlock; dig.c dig_typ
    slashem: dokick.c dokick; lock.c doorlock; lock.c doforce; dig.c dig_typ

- title: Monsters and doors
  games: core
  lead: A monster with hands opens a closed door, unless it is tiny. A locked door stops it, unless it has a key, is a giant, or can ooze under it or dig through.
  facts:
    - The Wizard of Yendor and the Riders unlock doors without a key.
    - 3.6.7 5.0.0: A lock pick or credit card serves a monster as a key.
      slashem: Some monsters break a door with their breath.
  asks:
    - which monsters can open doors
    - do monsters open closed doors
    - will a locked door stop monsters
    - am i safe behind a closed door
    - can monsters unlock doors
  source: monmove.c m_move

- title: Opening tins
  games: core
  lead: Eat the tin. A wielded tin opener takes a turn or so, a dagger 3 turns and an axe or pick-axe 6. Bare hands take 10 turns or more. A blessed tin opens almost at once.
  asks:
    - how do i open a tin
    - do i need a tin opener
    - how long does a tin take to open
    - fastest way to open tins
    - it is not so easy to open this tin
    - open a can with a dagger
    - how do i eat a tin
  source: eat.c start_tin

- title: Tinning corpses
  games: core
  lead: Apply a tinning kit to a whole corpse, of any age. The tin never gives food poisoning and is not poisonous or acidic, yet can still give intrinsics. Stoning, sliming, lycanthropy and cannibalism still apply.
  facts:
    - A cursed kit makes rotten tins. Wear gloves to tin a cockatrice.
    - slashem: Wear gloves to tin a basilisk or an asphynx too.
  asks:
    - how do i use a tinning kit
    - can i tin an old corpse
    - do tins give intrinsics
    - does tinning remove poison
    - is tinned cockatrice safe
    - why tin corpses
  source:
    3.4.3 slashem: apply.c use_tinning_kit; eat.c opentin
    3.6.7 5.0.0: apply.c use_tinning_kit; eat.c consume_tin

- title: Corpses too old to eat
  aliases: [tainted corpses]
  games: core
  lead: An uncursed corpse cannot give deadly food poisoning until it is 60 turns old (40 if cursed), and is sure to by about 175. From 40 turns it may cost up to 8 HP. Lizards and lichens never spoil.
  asks:
    - how old can a corpse be and still be safe
    - how long until a corpse goes bad
    - when do corpses become tainted
    - how fresh does a corpse need to be to eat
    - can i eat a corpse i found lying around
    - which corpses never rot
    - how long do lichen and lizard corpses last
    - do corpses rot
  source: eat.c eatcorpse

- title: Eating undead corpses
  games: core
  lead:
    3.4.3 3.6.7 slashem: "Do not eat them: zombie, mummy and vampire corpses are already 100 turns old when they drop, so even a new one gives deadly food poisoning 35% of the time or more. Tin them instead."
    5.0.0: Zombie, mummy and vampire corpses are already 51 turns old when they drop, so from 9 turns after the kill they can give deadly food poisoning. Tin them instead.
  facts:
    - A zombie or mummy counts as its living race for cannibalism.
  asks:
    - can i eat a zombie corpse
    - are mummy corpses safe
    - i just killed it why was the corpse tainted
    - eat a fresh vampire corpse
    - is a gnome zombie corpse fresh
    - zombie meat
    - do zombies leave corpses
  source: mon.c make_corpse; eat.c eatcorpse

- title: Poisonous corpses
  games: core
  lead: Without poison resistance, a poisonous corpse costs 1 to 4 Strength and 1 to 15 HP, 4 times in 5. It is not food poisoning. With the resistance it does no harm.
  asks:
    - what happens if i eat a poisonous corpse
    - ecch that must have been poisonous
    - can a poisonous corpse kill me
    - is poison the same as food poisoning
    - can i eat poisonous things with poison resistance
    - lost strength from a corpse
  command: "/eat monster:\"killer bee\""
  source: eat.c eatcorpse

- title: Acidic corpses
  games: core
  lead: Without acid resistance, an acidic corpse does 1 to 15 damage ("a very bad case of stomach acid").
  asks:
    - what happens if i eat an acidic corpse
    - bad case of stomach acid
    - how much damage from eating acid
    - can an acid corpse kill me
    - are acidic corpses safe
    - lost hp eating a jelly
  command: "/eat monster:\"acid blob\""
  source: eat.c eatcorpse

- title: Corpses never to eat
  games: core
  lead:
    3.4.3 3.6.7 5.0.0: "Deadly: cockatrice, chickatrice, Medusa, green slime, the Riders and anything old. Harmful: your own race, dogs and cats, werecreatures, bats, yellow mold and shapeshifters, and poisonous ones without resistance."
    slashem: "Deadly: cockatrice, chickatrice, basilisk, asphynx, Medusa, green slime, the Riders and anything old. Harmful: your race, dogs, cats, werecreatures, bats, yellow mold, shapeshifters, and poisonous ones without resistance."
  facts:
    - 5.0.0: A disenchanter can take away an intrinsic.
  asks:
    - which corpses are unsafe to eat
    - what should i never eat
    - what corpses are safe
    - list of dangerous corpses
    - what monsters kill you if you eat them
    - corpse eating rules
  source: eat.c cprefx; eat.c cpostfx; eat.c eatcorpse; eat.c maybe_cannibal

- title: Eating dogs and cats
  games: core
  lead: Eating a domestic dog or cat, yours or not, gives you permanent aggravate monster. Cavemen and orcs are exempt. It costs no Luck.
  asks:
    - can i eat my dead pet
    - penalty for eating a dog
    - is it bad to eat a kitten
    - eating the cat was a bad idea
    - does eating pets cost luck
    - can orcs eat dogs
  source: eat.c cprefx

- title: Intrinsics from corpses
  games: core
  lead: Finish the corpse, and one of the things that it can give is picked. A resistance then comes with a chance of the monster's level in 15, teleportitis level in 10, teleport control level in 12, and telepathy always.
  facts:
    - Killer bees and scorpions have a better chance of poison resistance.
  asks:
    - how do i get intrinsics from corpses
    - why didnt i get a resistance from eating it
    - how does gaining resistances by eating work
    - do i have to finish the corpse
    - do higher level monsters give intrinsics more often
    - corpse intrinsic formula
  command: "/eat monster:\"floating eye\""
  source:
    3.4.3 3.6.7 slashem: eat.c givit; eat.c intrinsic_possible
    5.0.0: eat.c givit; eat.c should_givit; eat.c intrinsic_possible

- title: Hunger levels
  aliases: [nutrition]
  games: core
  lead: You are Satiated above 1,000 nutrition, Hungry at 150 or less, Weak at 50 or less and Fainting at 0. You burn about 1 a turn. Eating on to 2,000 while Satiated can choke you.
  asks:
    - how does nutrition work
    - at what nutrition do i get hungry
    - how long from hungry to weak
    - hunger thresholds
    - how many turns before i faint
    - how much nutrition per turn
  source: eat.c newuhs; eat.c lesshungry

- title: What makes you hungry faster
  games: core
  lead: Beyond the usual 1 a turn, regeneration, conflict, a ring of hunger and being Stressed each burn 1 more every other turn. Each worn ring or amulet burns 1 per 20 turns. Casting spells costs nutrition too.
  asks:
    - why am i getting hungry so fast
    - do rings cause hunger
    - does regeneration make me hungry
    - does being burdened use more food
    - how much hunger does an amulet cost
    - what increases food consumption
  source: eat.c gethungry

- title: Raising attributes
  aliases: [raising stats]
  games: core
  lead: A blessed potion of gain ability raises all six attributes by 1, and an uncursed one a random one. Exercise slowly raises Strength, Dexterity, Constitution and Wisdom, up to 18.
  asks:
    - how do i raise my stats
    - how to increase attributes
    - how can i get better stats
    - raise constitution
    - how to raise dexterity
    - how do i improve wisdom
  source:
    3.4.3 3.6.7 slashem: potion.c peffects; attrib.c exerchk; attrib.c exerper
    5.0.0: potion.c peffect_gain_ability; attrib.c exerchk; attrib.c exerper

- title: Exercise and abuse
  games: core
  lead: Deeds exercise or abuse Strength, Dexterity, Constitution and Wisdom, and a periodic check may then move each by 1. Being well fed exercises Constitution and Stressed Strength; Satiated abuses Dexterity and Weak Strength.
  facts:
    - 3.4.3 3.6.7 5.0.0: The check comes every 800 to 999 turns.
      slashem: The check comes every 2,000 to 3,999 turns.
  asks:
    - how does exercise work
    - what is abusing a stat
    - you must have been exercising
    - why did my dexterity drop
    - does being satiated hurt stats
    - how often do stats go up from exercise
  source: attrib.c exerchk; attrib.c exerper

- title: Raising Strength
  games: core
  lead: Eat giant corpses, spinach that is not cursed, or royal jelly, or quaff gain ability. Pushing boulders and being Stressed exercise it, as far as 18.
  asks:
    - how do i raise strength
    - how to get stronger
    - do giants give strength
    - does pushing boulders increase strength
    - how to get 18/** strength
    - what food increases str
  source:
    3.4.3 slashem: eat.c cpostfx; eat.c opentin; attrib.c exerper; hack.c moverock
    3.6.7 5.0.0: eat.c cpostfx; eat.c consume_tin; attrib.c exerper; hack.c moverock

- title: Raising Intelligence
  games: core
  lead: Intelligence cannot be exercised. Raise it with gain ability, or by eating a mind flayer, which gives +1 half the time. An enchanted helm of brilliance adds to it while worn.
  asks:
    - how do i raise intelligence
    - can int be exercised
    - how to get smarter
    - does reading increase int
    - increase int for spellcasting
    - does eating mind flayers raise int
  source:
    3.4.3 3.6.7 slashem: eat.c cpostfx; potion.c peffects
    5.0.0: eat.c cpostfx; potion.c peffect_gain_ability

- title: Raising maximum HP
  games: core
  lead: "Gain levels, with high Constitution, or quaff healing potions at full HP: blessed full healing adds 8 (uncursed 4), blessed extra healing 5 (uncursed 2) and healing 1."
  asks:
    - how do i raise max hp
    - how to get more hit points
    - should i drink healing at full health
    - how much max hp does full healing give
    - increase maximum health
    - my max hp is too low
  source:
    3.4.3 3.6.7 slashem: potion.c peffects; attrib.c newhp
    5.0.0: potion.c peffect_full_healing; attrib.c newhp

- title: Raising maximum energy
  games: core
  lead: Gain levels, or quaff gain energy, best blessed. Eating a newt at full energy sometimes adds 1.
  facts:
    - 3.6.7 5.0.0: Gain energy adds 3d6 if blessed and 2d6 if uncursed.
      3.4.3: Gain energy adds 7 to 11 if blessed and 2 to 6 if uncursed.
  asks:
    - how do i raise max pw
    - how to get more mana
    - increase maximum energy
    - do newts raise power
    - how to get more spell points
    - my max pw is too low
  source:
    3.4.3 3.6.7 slashem: potion.c peffects; eat.c cpostfx
    5.0.0: potion.c peffect_gain_energy; eat.c cpostfx

- title: HP regeneration
  aliases: [natural healing]
  games: core
  lead:
    5.0.0: Each turn you heal 1 HP with a chance of (level + Constitution)%. Regeneration adds 1 HP every turn.
    3.4.3 3.6.7 slashem: "Below level 10 you heal 1 HP every few turns: 15 at level 1, 4 at level 9. From level 10 you heal every third turn, by up to level - 9 if Constitution is over 12. Regeneration heals at least 1 a turn."
  facts:
    - Moving while Stressed or worse stops natural healing.
  asks:
    - how fast do i heal
    - how does hp regen work
    - why is my hp not coming back
    - does constitution affect healing rate
    - hp recovery rate
    - how do i heal faster
    - what is the fastest way to heal
    - how do i get my hp back
    - how do i heal
    - how do i regain hp faster
    - how do i recover health
  source:
    3.4.3 slashem: allmain.c moveloop
    3.6.7 5.0.0: allmain.c regen_hp

- title: Energy regeneration
  games: core
  lead:
    3.4.3 3.6.7 5.0.0: "You regain energy every (38 - level) x 2/3 turns, or x 1/2 as a Wizard: from 1 up to (Wis + Int)/15 + 1 points. It stops while you are Stressed. Energy regeneration makes it every turn."
    slashem: "You regain energy every (45 - level) x 2/3 turns, or x 1/2 as a Wizard: from 1 up to (Wis + Int)/15 + 1 points. Energy regeneration makes it every turn."
  asks:
    - how fast does pw regenerate
    - how does mana regen work
    - why is my energy not coming back
    - does wisdom affect power regen
    - energy recovery rate
    - how do i regain pw faster
  source:
    3.4.3 3.6.7 slashem: allmain.c moveloop
    5.0.0: allmain.c regen_pw

- title: Carrying capacity
  games: core
  lead: "You can carry 25 x (Strength + Constitution) + 50, at most 1,000, before you are Burdened: 950 with 18 in both. Each wounded leg takes off 100. Levitating or riding a strong steed gives the full 1,000."
  asks:
    - how much can i carry
    - carrying capacity formula
    - how do i carry more
    - what is the max weight
    - why am i suddenly burdened
    - weight limit
  source: hack.c weight_cap

- title: Encumbrance
  games: core
  lead: Over your capacity you are Burdened (3/4 speed, -1 to hit); at 1.5 times it Stressed (1/2, -3), at 2 times Strained (1/4, -5), at 2.5 times Overtaxed (1/8, -7), and at 3 times Overloaded and unable to move.
  asks:
    - how much does being burdened slow me
    - encumbrance levels
    - is it bad to be burdened
    - penalties for stressed
    - does weight affect speed
    - encumbrance to hit penalty
    - why is my character so slow
  source:
    3.4.3 3.6.7 slashem: hack.c calc_capacity; allmain.c moveloop; uhitm.c find_roll_to_hit
    5.0.0: hack.c calc_capacity; allmain.c u_calc_moveamt; uhitm.c find_roll_to_hit

- title: Armor and spellcasting
  games: core
  lead: Metal body armor, helmets, gloves and boots raise spell failure, as does any shield; one heavier than a small shield cuts success to a quarter. Mithril counts as metal.
  facts:
    - 3.4.3 3.6.7 5.0.0: Leather, cloth and dragon scale mail cost nothing, and a robe helps.
      slashem: Any body armor but a robe adds a penalty, and a robe of power helps.
    - 3.4.3 3.6.7 slashem: A helm of brilliance is exempt.
      5.0.0: A wielded quarterstaff helps, and a Knight's clerical spells ignore metal armor.
  asks:
    - all of my spells fail, what is wrong
    - every spell shows 100% fail
    - does armor affect spellcasting
    - why is my spell failure 100%
    - what armor can a wizard wear
    - does mithril hurt casting
    - can i cast with a shield
    - do metal boots increase fail rate
  source: spell.c percent_success

- title: Lowering spell failure
  games: core
  lead: Take off metal armor and shields, advance the spell's school, gain levels, and raise your role's casting attribute, Intelligence or Wisdom. Higher-level spells fail far more. Luck plays no part.
  asks:
    - how do i lower my spell fail rate
    - what affects casting success
    - how to cast better
    - does luck affect spellcasting
    - why do i keep failing to cast
    - spell success formula
    - why do i keep failing to cast my spell
    - why do i keep failing to cast force bolt
    - why does my healing spell keep failing
    - why cant i cast my spells
    - i always fail to cast magic missile
  source: spell.c percent_success

- title: Cost of a spell
  games: vanilla
  lead: A spell costs 5 energy per level, and 10 nutrition per level. A Wizard's hunger is halved at Intelligence 15, quartered at 16 and gone at 17.
  asks:
    - how much pw does a spell cost
    - does casting make me hungry
    - what is hungerless casting
    - how much mana per spell level
    - int needed for no spell hunger
    - too hungry to cast that spell
  source:
    3.4.3 3.6.7: spell.c spelleffects
    5.0.0: spell.c spelleffects_check

- title: Reading a spellbook safely
  games: vanilla
  lead: A blessed book always succeeds unless you are confused, and a cursed one always fails. An uncursed one succeeds (Int + 4 + half your level - twice the book's level) times in 20. Only Wizards are warned of a hard one.
  facts:
    - Worn lenses add 2. Failure can teleport, blind, confuse or poison you, and leaves you helpless for a while. A level 7 book can explode for 7 to 25 damage.
  asks:
    - is it safe to read an unknown spellbook
    - chance to learn a spell from a book
    - should i bless spellbooks
    - what happens if i fail to read a spellbook
    - how much int to read a level 5 book
    - can i read a cursed spellbook
  source: spell.c study_book; spell.c cursed_book

- title: Forgetting spells
  games: core
  lead:
    3.4.3 3.6.7 5.0.0: A spell is forgotten 20,000 turns after you read its book, and casting does not extend that. Read the book again to renew it; a book fades after a few readings.
    slashem: Reading a book gives 10,000 turns of memory, which each successful cast extends by 500. Read the book again to add more.
  facts:
    - 3.4.3: You can reread it only in the last 1,000 turns, or once it is forgotten.
      3.6.7: You can reread it only in the last 2,000 turns, or once it is forgotten.
  asks:
    - how long do spells last
    - do i forget spells
    - how do i relearn a spell
    - should i keep my spellbooks
    - does casting refresh spell memory
    - how many times can i read a spellbook
  source: spell.c age_spells; spell.c learn

- title: Multishot
  games: vanilla
  lead: Each throw or shot sends 1 up to a maximum number of missiles from a stack. The maximum is 1, +1 at Skilled or +2 at Expert, and more for some roles and races, such as a Rogue's daggers or a Ranger's arrows.
  facts:
    - Elves and orcs get +1 with their own bow and arrows, and Samurai with yumi and ya.
    - 3.6.7 5.0.0: Wizards and Priests get nothing at Skilled and +1 at Expert, as do Healers except with knives and Tourists except with darts.
  asks:
    - how does multishot work
    - how do i throw multiple daggers
    - how many arrows can i fire per turn
    - why do i only throw one dagger
    - does skill give more shots
    - ranger volley size
  source: dothrow.c throw_obj

- title: Starting two-weapon combat
  games: vanilla
  lead: "Wield one weapon, swap with x, wield the other, then use #twoweapon. Both must be one-handed and you can wear no shield. The second weapon cannot be an artifact or cursed. Not every role can do it."
  asks:
    - how do i dual wield
    - how to start twoweaponing
    - can i twoweapon with a shield
    - can i dual wield two artifacts
    - resists being held second to another weapon
    - how do i set my offhand weapon
    - how do i two-weapon
    - how do i fight with two weapons
    - how do i turn on two weapon fighting
    - how do i use two weapons at once
  source: wield.c can_twoweapon

- title: How AC protects you
  games: core
  lead: Lower is better. A monster's first attack hits if d20 is under 10 + your AC + its level. A negative AC counts as a random number from -1 down to itself.
  facts:
    - 3.4.3 3.6.7 5.0.0: Negative AC also takes 1 up to that many points off each melee hit, leaving at least 1.
      slashem: AC below -10 also reduces melee damage.
  asks:
    - how does armor class work
    - is lower ac better
    - what does negative ac do
    - how do monsters roll to hit me
    - why do i still get hit with good ac
    - ac formula
  source: mhitu.c mattacku; mhitu.c hitmu

- title: Your chance to hit
  games: core
  lead:
    5.0.0: You hit in melee if d20 is under 1 + your level + the target's AC + a third of your Luck, plus bonuses for Strength, Dexterity, skill and enchantment. Encumbrance and being trapped count against you.
    3.4.3 3.6.7 slashem: You hit in melee if d20 is under 1 + your level + the target's AC + your Luck, plus bonuses for Strength, Dexterity, skill and enchantment. Encumbrance and being trapped count against you.
  facts:
    - 3.4.3 3.6.7 5.0.0: A Monk in body armor takes a large penalty.
      slashem: An unarmed Monk with a shield, or body armor other than a robe, gets a smaller bonus.
  asks:
    - why do i keep missing
    - how is to-hit calculated
    - how do i hit more often
    - what affects accuracy
    - melee hit formula
    - i cant hit anything
    - chance to hit ac 3 at level 10
    - odds of hitting a monster with ac 0 using a +2 weapon
  source: uhitm.c find_roll_to_hit

- title: Experience for each level
  games: core
  lead:
    3.4.3 3.6.7 5.0.0: Level 2 takes 20 points, and each level doubles that up to 5,120 for level 10. Level 11 takes 10,000, doubling to 80,000 for level 14 and 5,120,000 for 20. Level 21 takes 10,000,000, and each later one as many more.
    slashem: Level 2 takes 40 points, and each level doubles that up to 5,120 for level 9. Level 10 takes 10,000, doubling to 80,000 for level 13. Level 14 takes 150,000, level 15 250,000, and each later one 50,000 more.
  facts:
    - The highest level is 30.
  asks:
    - how much xp do i need to level up
    - experience table
    - how many points for level 14
    - exp needed for next level
    - why is leveling so slow
    - xp per level
    - what is the max level
    - what is the highest experience level
  source: exper.c newuexp; global.h MAXULEV

- title: Gaining levels without fighting
  games: core
  lead: Quaff a potion of gain level that is not cursed, or eat a fresh wraith corpse. A foocubus can also give a level, or take one.
  facts:
    - slashem: A wraith gives a level only half the time, and drains one 1 time in 10.
  asks:
    - how do i level up faster
    - other ways to gain levels
    - how to reach level 14 for the quest
    - do wraiths give levels
    - how do i get to level 30
    - gain xl without killing
  source:
    3.4.3 3.6.7 slashem: eat.c cpostfx; potion.c peffects; mhitu.c doseduce
    5.0.0: eat.c cpostfx; potion.c peffect_gain_level; mhitu.c doseduce

- title: Ghosts in milky potions
  aliases: [milky potion]
  games: core
  lead: A milky potion can be any kind, but quaffing one releases a ghost instead 1 time in 13, and less often for each ghost so far. If you can see, the fright leaves you helpless for 3 turns. It gives no wish.
  asks:
    - what does a milky potion do
    - what is special about milky potions
    - a ghost came out of my potion
    - is a milky potion safe to drink
    - ghost in a bottle
  command: /lamp potion appearance:milky
  source: potion.c dodrink; potion.c ghost_from_bottle

- title: Eating rings and amulets
  aliases: [eating jewelry]
  games: core
  lead: Polymorphed into a metal eater, such as a xorn or rock mole, you can eat metal rings and amulets. A ring gives its effect for good 1 time in 3, and an amulet 1 time in 5. In your own form you cannot eat them.
  facts:
    - Bad effects last too, and an amulet of strangulation chokes you. An enchanted ring adds its enchantment. Free action gives only sleep resistance, and levitation wears off.
    - 3.4.3 3.6.7: Life saving, reflection and sustain ability give nothing, and slow digestion cannot be eaten.
      5.0.0: Life saving, reflection, flying and sustain ability give nothing, and slow digestion cannot be eaten. An amulet of guarding gives 2 points of protection.
      slashem: Life saving, reflection, flying, drain resistance and sustain ability give nothing, and slow digestion cannot be eaten.
    - A rust monster eats only iron. A gelatinous cube can eat a wooden ring.
  asks:
    - can i eat rings
    - what happens if i eat an amulet
    - how do i eat a ring to get its intrinsic
    - eating a ring of free action as a xorn
    - which rings are worth eating
    - can i eat an amulet of reflection or life saving
    - chance to get the intrinsic from eating a ring
    - eating rings of increase damage or protection as a metallivore
  source: eat.c is_edible; eat.c eataccessory; eat.c doeat

- title: The most nourishing food
  aliases: [best food]
  games: core
  lead: A food ration gives {item:food ration.nutrition} nutrition at weight {item:food ration.weight}, and a lembas wafer {item:lembas wafer.nutrition} at only {item:lembas wafer.weight}, the best for its weight.
  facts:
    - Next are the cram ration ({item:cram ration.nutrition}), K-ration ({item:K-ration.nutrition}) and C-ration ({item:C-ration.nutrition}).
    - 3.4.3 3.6.7 slashem: A huge chunk of meat gives {item:huge chunk of meat.nutrition}, enough to choke on, but weighs {item:huge chunk of meat.weight}.
      5.0.0: An enormous meatball gives {item:enormous meatball.nutrition}, enough to choke on, but weighs {item:enormous meatball.weight}.
    - 3.6.7 5.0.0: Lembas gives an elf a quarter more and an orc a quarter less.
  asks:
    - what food has the most nutrition
    - best food by nutrition
    - which food is the most filling
    - what is the best food to carry
    - best nutrition per weight
  source:
    3.4.3 slashem: objects.c FOOD
    3.6.7: objects.c FOOD; eat.c obj_nutrition
    5.0.0: objects.h FOOD; eat.c adj_victual_nutrition

- title: How AC is summed
  aliases: [AC calculation]
  games: core
  lead: Start from 10, or your form's AC if polymorphed. Subtract each worn armor's base AC and enchantment, the enchantment of rings of protection, divine protection and the protection spell. Lower is better.
  facts:
    - Each level of erosion takes 1 off a piece's base AC, but never touches its enchantment.
    - 5.0.0: An amulet of guarding subtracts 2 more.
      slashem: Dexterity subtracts 1 for each point from 15 to 20, and adds up to 3 below 8. A Monk with no weapon, shield or suit but a robe, and a doppelganger or lycanthrope with no suit, gain AC with level.
    - vanilla: AC below 0 also takes 1 up to that many points off each melee hit.
      slashem: AC below -10 also takes a few points off each melee hit.
  asks:
    - how is ac calculated
    - how is my armor class summed
    - what adds up to my ac
    - how do i lower my ac
    - how do i get better ac
    - does armor enchantment add to ac
  source: do_wear.c find_ac; hack.h ARM_BONUS; mhitu.c hitmu

- title: Inventory slots
  aliases: [full inventory]
  games: core
  lead: You can hold 52 items or stacks, one for each letter, and nothing raises that. Gold takes no letter. A bag takes one however much is in it, so put things in a bag.
  asks:
    - how do i get more inventory slots
    - how many items can i carry
    - my inventory is full
    - i ran out of inventory letters
    - what is the inventory limit
  source: pickup.c lift_object

- title: Weight of gold
  games: core
  lead: Gold weighs 1 for every 100 pieces, so 10,000 gold weighs 100.
  asks:
    - how much does gold weigh
    - is gold heavy
    - does money have weight
    - can gold make me burdened
  source: mkobj.c weight

- title: Using a polearm
  aliases: [pounding]
  games: core
  lead: Apply (a) a polearm or lance to hit a square two steps away in a straight line. Skilled adds the knight's-move squares, and Expert the diagonals. Walking into a monster with it does only 1d2, unless you are riding.
  asks:
    - how to use a polearm
    - why does my polearm do no damage
    - what is the range of a polearm
    - how do i attack at a distance with a lance
    - why does it say too close when i apply my halberd
  source: apply.c use_pole; uhitm.c hmon_hitmon|hmon_hitmon_weapon

- title: Jumping
  games: core
  lead: "#jump needs jumping boots, or a Knight, who without them jumps only as a chess knight moves. Boots reach 3 squares in a straight line or 2 diagonally. Each jump costs 1 to 25 nutrition. The jumping spell works too."
  asks:
    - how do i jump
    - how far can i jump
    - how does a knight jump
    - why is my jump an illegal move
    - does jumping make me hungry
  source: apply.c jump; u_init.c u_init|u_init_role

- title: How to engrave
  games: core
  lead: Press E, choose what to write with, and type the text. Choose - to write in the dust with your finger, which is quick but soon scuffed.
  asks:
    - how do i engrave
    - how do i write on the floor
    - how do i write in the dust with my finger
    - what key is engrave
  command: /engrave write
  source: engrave.c doengrave

- title: Moving diagonally
  games: core
  lead: You cannot move diagonally into or out of a doorway that has a door, even an open one. To squeeze diagonally between two walls or rocks, you must carry 600 weight or less, and it never works in Sokoban.
  asks:
    - why cant i move diagonally through this door
    - why cant i squeeze through a diagonal gap
    - how much can i carry and still squeeze through
    - can i enter a doorway diagonally
  source: hack.c test_move

- title: Crossing water
  games: core
  lead: Levitation, flying or water walking takes you over water. Or freeze it with a cold ray, or push in a boulder, which fills a square 9 times in 10. Walking in soaks your pack and can drown you.
  asks:
    - how do i cross water
    - how do i get across a moat
    - can i swim
    - how do i get over a pool
  source: hack.c spoteffects|pooleffects; do.c boulder_hits_pool; zap.c zap_over_floor; trap.c drown

- title: Getting past iron bars
  aliases: [iron bars]
  games: core
  lead:
    3.4.3 slashem: Iron bars cannot be dug or broken, so go around them or dig through the wall beside them. A tiny, amorphous, whirly or wall-phasing form passes through, as does a small snake.
    3.6.7 5.0.0: Dig through the wall beside them, or throw a potion of acid at them, which dissolves them unless they are undiggable. A tiny, amorphous, whirly or wall-phasing form passes through, and a rust monster eats them.
  facts:
    - 5.0.0: Hitting them with a war hammer or heavy iron ball sometimes breaks them, more often with high Strength.
  asks:
    - how do i get through iron bars
    - can i break iron bars
    - can i dig through iron bars
    - there is an item behind iron bars
  source: hack.c test_move; mondata.c passes_bars; mthrowu.c hit_bars|hits_bars

- title: Kicking a tree
  games: core
  lead: 2 kicks in 3 only hurt you. The rest usually shake down fruit the first time, and then bring out 2 to 5 killer bees, once for each tree. So stop when the fruit has fallen; 1 time in 15 the bees come first.
  asks:
    - what happens if i kick a tree
    - how do i get fruit from a tree
    - is it safe to kick trees
    - bees came out of a tree
  source: dokick.c dokick|kick_nondoor

- title: Kicking a wall
  games: core
  lead: Kicking a wall does 1d5 damage to you, or 1d3 with Constitution 16 or more, and can kill. It abuses Strength and Dexterity, and 1 time in 3 wounds your leg for 6 to 10 turns.
  asks:
    - what happens if i kick a wall
    - can kicking a wall kill me
    - i kicked a wall and hurt my leg
    - does kicking walls train strength
  source: dokick.c dokick|kick_ouch

- title: Reading while blind
  games: core
  lead: While blind you can read a scroll whose label you have already seen, and it works as usual. You cannot read one that you picked up unseen, nor study a spellbook.
  asks:
    - can i read scrolls while blind
    - is it bad to read a scroll when blind
    - can i read a spellbook while blindfolded
    - why cant i read this scroll while blind
  source: read.c doread

- title: Casting while confused
  games: core
  lead: A spell always fails while you are confused, and still costs half its energy.
  facts:
    - 3.6.7 5.0.0: While stunned you cannot cast at all.
  asks:
    - can i cast spells while confused
    - do spells have confused effects
    - does confusion make spells fail
    - can i cast while stunned
  source:
    3.4.3 slashem: spell.c spelleffects
    3.6.7: spell.c spelleffects; spell.c rejectcasting
    5.0.0: spell.c spelleffects_check; spell.c rejectcasting

- title: Invoking an artifact again
  aliases: [invoke timeout]
  games: core
  lead: An artifact's power returns about 100 turns after you invoke it, with a wide random spread. Trying too soon only makes it ignore you, and adds 3d10 turns. A power that you switch on starts its wait when switched off.
  facts:
    - 5.0.0: A few powers work early if you can pay for them with energy.
  asks:
    - how often can i invoke an artifact
    - what is the cooldown on invoking
    - how long until i can invoke again
    - why is my artifact ignoring me
  source:
    3.4.3 3.6.7 slashem: artifact.c arti_invoke
    5.0.0: artifact.c arti_invoke; artifact.c arti_invoke_cost

- title: Spells by level
  aliases:
    - spell levels
  games: core
  lead:
    3.4.3 3.6.7 5.0.0: "Level 7: cancellation, finger of death. Level 6: create familiar, polymorph, teleport away, turn undead."
    slashem: "Level 7: cancellation, enchant armor, enchant weapon, finger of death. Level 6: create familiar, passwall, polymorph, teleport away, turn undead."
  facts:
    - 3.4.3 3.6.7: "Level 5: dig, magic mapping. Level 4: cone of cold, detect treasure, fireball, invisibility, levitation, restore ability."
      5.0.0: "Level 5: charm monster, dig, magic mapping. Level 4: cone of cold, detect treasure, fireball, invisibility, levitation, restore ability."
      slashem: "Level 5: command undead, cone of cold, dig, identify, magic mapping, remove curse, summon undead. Level 4: acid stream, detect treasure, enlighten, fireball, invisibility, levitation, lightning, poison blast, restore ability."
    - 3.4.3 3.6.7: "Level 3: cause fear, charm monster, clairvoyance, cure sickness, detect unseen, extra healing, haste self, identify, remove curse, stone to flesh."
      5.0.0: "Level 3: cause fear, clairvoyance, cure sickness, detect unseen, extra healing, haste self, identify, remove curse, sleep, stone to flesh."
      slashem: "Level 3: cause fear, charm monster, clairvoyance, cure sickness, detect unseen, drain life, extra healing, haste self, stone to flesh."
    - 3.4.3 3.6.7: "Level 2: confuse monster, create monster, cure blindness, detect food, drain life, magic missile, slow monster, wizard lock."
      5.0.0: "Level 2: chain lightning, create monster, cure blindness, detect food, drain life, magic missile, slow monster, wizard lock."
      slashem: "Level 2: confuse monster, create monster, cure blindness, detect food, endure cold, endure heat, insulate, magic missile, slow monster, wizard lock."
    - 3.4.3 3.6.7: "Level 1: detect monsters, force bolt, healing, jumping, knock, light, protection, sleep."
      5.0.0: "Level 1: confuse monster, detect monsters, force bolt, healing, jumping, knock, light, protection."
      slashem: "Level 1: detect monsters, flame sphere, force bolt, freeze sphere, healing, jumping, knock, light, protection, resist poison, resist sleep, sleep."
  asks:
    - what are the level 7 spellbooks
    - which spells are level 1
    - list the spells of each level
    - what are the highest level spells
    - which spellbooks are level 5
    - list of spells
  source: spell.c study_book; spell.c percent_success

- title: Reading scrolls while confused
  games: core
  lead: Confusion changes what most scrolls do. Enchant armor and enchant weapon erodeproof, teleportation changes your level, gold detection finds traps, and identify names only itself. Uncursed genocide kills you.
  facts:
    - Charging restores your energy, taming covers a wider area, and remove curse blesses or curses uncursed items at random.
  asks:
    - what does reading a scroll while confused do
    - can i read scrolls when confused
    - what are the confused scroll effects
    - which scrolls are useful to read confused
    - does confusion change scrolls
    - is it safe to read while confused
  source: read.c doread; read.c seffects

- title: Enchant armor with no armor on
  games: core
  lead: "With no armor worn, a scroll of enchant armor is used up and enchants nothing: \"Your skin glows then fades.\" It exercises Strength and Constitution, or abuses them if it is cursed."
  asks:
    - what does enchant armor do with no armor on
    - what if i read enchant armor while naked
    - reading enchant armor without wearing any armor
    - does enchant armor work on armor that i am not wearing
  source: read.c seffects|seffect_enchant_armor

- title: Waking a monster
  games: core
  lead: "Attack a sleeping monster, or make noise: kicking or a tin whistle wakes those nearby, further off the higher your level. Without stealth, most also wake by themselves once you are in sight within 10 squares."
  facts:
    - Nymphs, leprechauns and jabberwocks seldom wake by themselves.
    - Noise does not end the timed sleep from a wand or spell.
  asks:
    - how do i wake up a sleeping monster
    - what wakes monsters up
    - does noise wake monsters
    - will a sleeping monster wake if i walk past
    - how do i wake something that is asleep
  source: mon.c wake_nearby; mon.c wakeup; monmove.c disturb; apply.c use_whistle; dokick.c dokick

- title: Ending satiation
  games: core
  lead: Wait, and eat nothing. You burn about 1 nutrition a turn, and Satiated ends when you are down to 1,000. Regeneration, conflict, a ring of hunger and being Stressed burn it faster.
  asks:
    - how do i stop being satiated
    - how long does satiated last
    - how do i get rid of satiated
    - when does satiation wear off
    - i ate too much what now
    - when does satiated go away
  source: eat.c gethungry; eat.c newuhs

- title: Corpses rotting away
  games: core
  lead: A corpse rots away about 250 turns after death, on the floor or in your pack, and a cockatrice corpse is no exception. Lizard and lichen corpses last for ever. A corpse is unsafe to eat long before it is gone.
  facts:
    - An ice box stops the clock. Trolls and Riders may revive instead.
    - slashem: Mold may grow from an old corpse.
  asks:
    - does a cockatrice corpse rot
    - how long does a cockatrice corpse last
    - how long until a corpse rots away
    - why did the corpse in my pack vanish
    - do corpses decay in my inventory
    - when does a corpse disappear
    - how many turns does a chickatrice corpse last
  source: mkobj.c start_corpse_timeout; dig.c rot_corpse; pickup.c in_container

- title: Rotten food
  games: core
  lead: "\"Blecch! Rotten food!\" can confuse you, blind you, or knock you out for up to 10 turns, and the food is worth less. It is not food poisoning: rations never become deadly, however old."
  facts:
    - It happens 1 time in 7 with most food that is not new, and with even a fresh corpse. Cursed rations are always rotten.
    - 3.6.7 5.0.0: Lembas wafers and cram rations are rotten only if cursed.
  asks:
    - what does rotten food do
    - do food rations go bad
    - can a food ration spoil
    - does packaged food expire
    - why was my food rotten
    - is an old food ration safe to eat
    - will rotten food kill me
  source: eat.c rottenfood; eat.c doeat; eat.c eatcorpse

- title: Eating metal
  games: core
  lead: Polymorphed into a metal eater, such as a rock mole or xorn, you can eat metal items with e. A rust monster eats only iron. In your own form you cannot.
  facts:
    - A metal ring or amulet may give you its effect for good.
  asks:
    - can i eat metal as a rock mole
    - what can i eat as a xorn
    - can i eat iron as a rust monster
    - which forms can eat metal
    - can i eat weapons and armor when polymorphed
    - what is a metallivore
    - can i eat a dagger or a sword as a xorn
  source: eat.c is_edible; eat.c doeat

- title: A Monk in armor
  games: core
  lead:
    vanilla: A Monk in body armor gets -20 to hit in melee. A shield only loses the to-hit bonus for fighting bare-handed. A robe, cloak, shirt, helmet, gloves and boots cost nothing to hit.
    slashem: A bare-handed Monk gets 2 + level/3 to hit, but only 1 + level/9 with a shield or any body armor but a robe. Other armor costs nothing to hit.
  asks:
    - does a monk get a penalty for wearing armor
    - can a monk wear body armor
    - what armor can a monk wear
    - can monks use a shield
    - why does my monk miss in a suit of armor
    - can a monk wear dragon scale mail
  source: uhitm.c find_roll_to_hit

- title: Score
  games: core
  lead: You score 4 for each experience point, 1 for each gold piece gained (a tenth less if you die), 50 for each level below the first that you reached, and 1,000 more for each from 21 to 30.
  facts:
    - 3.4.3 slashem: Ascending doubles that.
      3.6.7 5.0.0: Ascending doubles that if you never changed alignment.
    - If you escape or ascend, you also score for gems, amulets, artifacts and the HP of pets beside you.
  asks:
    - how is score calculated
    - how does scoring work
    - what gives points
    - how do i get a higher score
    - does gold count toward my score
    - what affects my final score
    - how do points work in the score
    - what determines the score
  source: exper.c more_experienced; end.c done; end.c artifact_score

- title: Gaining experience
  games: core
  lead: "Kill monsters: each gives experience points, more for a harder one, and you gain a level at set totals. A level raises your HP, energy and chance to hit. Your pet's kills give you nothing."
  asks:
    - how do i level up
    - how do i gain experience
    - how do i get xp
    - what does leveling up do
    - how do i gain levels
  source: exper.c experience; exper.c newexplevel; exper.c pluslvl; mon.c xkilled

- title: Running away
  games: core
  lead: Walking away works only on monsters slower than you; one as fast keeps up. Otherwise take the stairs, as most monsters do not follow, engrave Elbereth, teleport, or zap a wand of digging down.
  asks:
    - how do i run away from a monster
    - how do i escape from a fight
    - how do i flee
    - a monster is chasing me
    - how do i get away from something faster than me
    - what are good escape items
  source: mon.c mcalcmove; mondata.c levl_follower; monmove.c onscary; dig.c zap_dig

- title: Unable to move
  games: core
  lead: You cannot walk while Overloaded, so drop things. A bear trap, pit or web holds you for some turns of trying, and a monster such as a lichen or mimic can hold you. The message tells which it is.
  facts:
    - You cannot move diagonally into or out of a doorway that has a door.
  asks:
    - why cant i move
    - i cant move
    - my character wont move
    - i am stuck in place
    - why cant i walk
  source: hack.c domove

- title: Pushing a boulder
  games: core
  lead: Walk into a boulder to push it one square. It stops at a wall, a closed door, another boulder or a monster, and fills a pit or hole. You cannot pull one, or push one while levitating.
  facts:
    - In Sokoban you cannot push one diagonally.
  asks:
    - how do i push a boulder
    - how do i move a boulder
    - can i push two boulders at once
    - how do i fill a pit with a boulder
    - what happens if i push a boulder into a hole
  source: hack.c moverock; do.c flooreffects

- title: Fighting an unseen monster
  games: core
  lead: Search (s) to mark an unseen monster next to you with an I, then attack that square, with F and a direction if need be. See invisible shows an invisible one, and so does telepathy while you are blind, if it has a mind.
  asks:
    - something invisible is attacking me
    - how do i fight an invisible monster
    - how do i hit a monster that i cannot see
    - an unseen monster keeps hitting me
    - how do i find an invisible enemy
  source: detect.c dosearch0; display.c map_invisible; uhitm.c attack_checks

- title: Starting two-weapon combat
  games: slashem
  lead: "Wield one weapon, swap with x, wield the other, then use #twoweapon. Both must be one-handed and you can wear no shield. The second can be an artifact, but not cursed. Not every role and race can do it."
  asks:
    - how do i dual wield
    - how to start twoweaponing
    - can i twoweapon with a shield
    - can i dual wield two artifacts
    - how do i set my offhand weapon
    - how do i two-weapon
    - how do i fight with two weapons
    - how do i turn on two weapon fighting
    - how do i use two weapons at once
  source: wield.c can_twoweapon; wield.c dotwoweapon

- title: Waking yourself
  games: core
  lead: You can do nothing while asleep, and wake when the sleep runs out. Each attack on you also has 1 chance in 10 of waking you. Sleep resistance prevents it.
  asks:
    - how do i wake up
    - i fell asleep what do i do
    - how long do i stay asleep
    - do i wake up when a monster hits me
  source: timeout.c fall_asleep; mhitu.c mattacku; zap.c zhitu

- title: Lightening your load
  games: core
  lead: Drop things until you are under your capacity, which grows with Strength and Constitution. Armor, corpses, spare weapons and rocks weigh most. A bag of holding that is not cursed lightens what is in it.
  facts:
    - Wounded legs also lower your capacity until they heal.
  asks:
    - how do i stop being burdened
    - how do i get unburdened
    - how do i get rid of stressed
    - i am carrying too much
    - why am i burdened
  source: hack.c weight_cap; hack.c calc_capacity; mkobj.c weight

- title: What corpses are for
  games: core
  lead: "Eat a fresh, safe corpse for nutrition, and sometimes an intrinsic, or #offer it on an altar. A tinning kit keeps one for later, and pets eat them too."
  facts:
    - Never touch a cockatrice corpse without gloves.
  asks:
    - what should i do with a corpse
    - what are corpses for
    - are corpses useful
    - should i pick up corpses
  source: eat.c eatcorpse; eat.c cpostfx; pray.c dosacrifice; apply.c use_tinning_kit; dog.c dogfood

- title: Chest traps
  aliases: [trapped chest, trapped box]
  games: core
  lead: "One box or chest in 10 is trapped. At Luck 0 the trap misfires 5 times in 13. Otherwise it burns, shocks (4d4), paralyzes (5d6 turns) or gasses you into a stunned hallucination; rarely, it poisons or explodes (6d6)."
  facts:
    - Fire can destroy your scrolls, potions and spellbooks, and a shock your rings and wands. An explosion destroys the contents. Free action stops the paralysis.
    - A trap goes off only once. Good Luck makes it milder, and bad Luck worse.
  asks:
    - what can a chest trap do
    - how dangerous is a trapped chest
    - can a trapped box kill me
    - how often are chests trapped
    - i opened a chest and it exploded
    - does luck help with container traps
    - what kinds of traps do large boxes have
  source: trap.c chest_trap; trap.c dofiretrap; mkobj.c mksobj|mksobj_init

- title: Untrapping a chest
  aliases: [checking a box for traps]
  games: core
  lead: "Stand on it and #untrap. Each check is safe, and finds a trap 10 times in (31 - your level), so check several times. Disarming works (Dexterity + level) times in 75 + half the depth; a failure sets the trap off."
  facts:
    - A Rogue's chance to disarm is doubled.
    - While confused or hallucinating you find false traps, and miss real ones.
  asks:
    - how do i check a chest for traps
    - how do i disarm a trapped box
    - how many times should i untrap a chest
    - is it safe to search a large box for traps
    - chance to disarm a chest trap
    - how can i tell if a chest is trapped
  source:
    3.4.3 3.6.7 slashem: trap.c untrap
    5.0.0: trap.c untrap; trap.c untrap_box; trap.c disarm_box

- title: Disarming a trap
  aliases: [untrap, untrapping]
  games: core
  lead: "#untrap removes a bear trap, land mine, dart trap or arrow trap 1 time in 3, and leaves you the trap or its missiles. A failure usually sets it off on you, less often with good Luck."
  facts:
    - Rangers do better, and so do Rogues as they gain levels. Being blind, confused, stunned or fumbling makes it harder.
    - A web can be removed too, and a squeaky board with oil or grease. Fill a pit with a boulder.
    - slashem: Rust traps can be disarmed too, and fire traps with a potion of water.
  asks:
    - how do i disarm a bear trap
    - which traps can be disarmed
    - can i untrap a land mine
    - how do i get darts from a dart trap
    - how do i remove a trap
    - is it safe to disarm an arrow trap
    - how do i get rid of a trap
  source: trap.c untrap; trap.c untrap_prob; trap.c try_disarm; trap.c disarm_shooting_trap; trap.c disarm_landmine

- title: Stepping on a known trap
  games: core
  lead: Knowing of a trap lets you escape it only 1 time in 5, and never while fumbling, so walk around it. Levitation or flying carries you over pits, holes, trap doors, bear traps and squeaky boards.
  facts:
    - You never escape a magic portal or an anti-magic field this way, nor Sokoban's pits and holes.
  asks:
    - can i walk over a trap that i know about
    - how do i get past a trap in a corridor
    - chance to avoid a seen trap
    - does levitation avoid traps
    - how do i avoid traps
  source: trap.c dotrap; trap.c fall_through

- title: Magic traps
  games: core
  lead: A magic trap summons 1 to 4 monsters and blinds you 9 times in 20. Flames, remove curse, and +1 Charisma with taming of adjacent monsters come 1 time in 20 each. Most of the rest is harmless.
  facts:
    - First, 1 time in 30, it explodes instead and is gone. That does 1d10 damage, refills your energy and adds 2 to its maximum.
    - 5.0.0: 1 time in 20 it gives you lasting invisibility, or takes it away.
  asks:
    - what do magic traps do
    - what is a magic trap
    - can a magic trap raise charisma
    - should i step on a magic trap repeatedly
    - is a magic trap dangerous
    - magic trap farming
  source: trap.c domagictrap; trap.c dotrap|trapeffect_magic_trap

- title: Fire traps
  games: core
  lead: A fire trap does 2d4 damage and takes up to as much from your maximum HP. It can burn armor, scrolls and spellbooks, and boil potions. Fire resistance cuts the damage to 0 or 1 and saves your maximum HP.
  facts:
    - It cures sliming.
  asks:
    - what does a fire trap do
    - how much damage is a fire trap
    - does a fire trap lower max hp
    - does fire resistance protect from fire traps
    - i stepped on a fire trap
  source: trap.c dofiretrap

- title: Rust traps
  games: core
  lead: "A rust trap wets one part of you, and rusts any iron there: your helmet, your shield arm or your weapon and gloves, 1 time in 5 each, or else your outermost body armor. A cloak shields the suit under it."
  facts:
    - A hit on the body also puts out your lamps.
  asks:
    - what does a rust trap do
    - what does a rust trap do to my armor
    - can a rust trap rust my weapon
    - how do i protect against rust traps
    - i stepped on a rust trap
  source: trap.c dotrap|trapeffect_rust_trap

- title: Trap doors and holes
  aliases: [trap door]
  games: core
  lead: A trap door or hole drops you one level, and 1 time in 4 goes on to each next one. Levitation or flying floats you over it, so you do not fall, except in Sokoban. Searching can find one before you step on it.
  facts:
    - slashem: An Archeologist who wields a bullwhip does not fall.
  asks:
    - how do i avoid falling through trap doors
    - how far can a trap door drop me
    - what does a trap door do
    - i fell through a trap door
    - i fell down a shaft several levels
    - does levitation stop trap doors
  source:
    3.4.3 3.6.7 slashem: trap.c fall_through; detect.c dosearch0
    5.0.0: trap.c fall_through; trap.c hole_destination; detect.c dosearch0

- title: Squeaky boards
  games: core
  lead: "A squeaky board does no damage, but wakes the monsters near you. Levitation or flying avoids it. To remove one, #untrap it with a noncursed can of grease or potion of oil."
  asks:
    - what is a squeaky board for
    - what does a squeaky board do
    - is a squeaky board dangerous
    - how do i fix a squeaky board
  source: trap.c dotrap|trapeffect_sqky_board; trap.c disarm_squeaky_board

- title: Statue traps
  games: core
  lead: A statue trap looks like any statue, but comes to life as that monster when you step on its square or find the trap by searching next to it. It works only once.
  asks:
    - what is a statue trap
    - why did a statue come to life
    - can statues attack me
    - how do i spot a statue trap
  source: trap.c activate_statue_trap; detect.c dosearch0

- title: Finding traps
  games: core
  lead: Search (s) next to the square. Each try finds an adjacent trap 1 time in 8 at Luck 0, and more often with good Luck. A wand of secret door detection finds those around you at once, except statue traps.
  asks:
    - how do i find traps
    - how can i detect hidden traps
    - does searching find traps
    - how many searches to find a trap
    - how do i avoid traps
  source: detect.c dosearch0; detect.c findone

- title: Sleeping gas traps
  games: core
  lead: A sleeping gas trap puts you to sleep for 1 to 25 turns, unless you have sleep resistance or a form that does not breathe.
  asks:
    - what does a sleeping gas trap do
    - how long does a sleep gas trap last
    - does free action stop sleeping gas
    - i stepped on a sleeping gas trap
  source: trap.c dotrap|trapeffect_slp_gas_trap

- title: Spiked pits
  games: core
  lead:
    3.4.3 3.6.7 slashem: A spiked pit does 1d10 damage, and poisons you 1 time in 6. Without poison resistance the poison can kill outright. You climb out after 2 to 7 tries.
    5.0.0: A spiked pit does 1d10 damage, and poisons you 1 time in 6, unless you have poison resistance. You climb out after 2 to 7 tries.
  facts:
    - 5.0.0: Iron footwear protects you from the spikes.
  asks:
    - how bad is a spiked pit
    - can a spiked pit kill me
    - how much damage does a spiked pit do
    - are pit spikes poisoned
  source: trap.c dotrap|trapeffect_pit; attrib.c|mon.c poisoned

- title: Stepping on a land mine
  games: core
  lead: A land mine does 1d16 damage, wounds both your legs for 41 to 75 turns, and leaves a pit that you fall into.
  facts:
    - 5.0.0: Iron footwear cuts the damage to a quarter.
  asks:
    - what does a land mine do to me
    - how much damage does a land mine do
    - i stepped on a land mine
    - can a land mine kill me
  source: trap.c dotrap|trapeffect_landmine; trap.c blow_up_landmine

- title: Level teleporters
  games: core
  lead: A level teleporter sends you to a random level, from the first down to 3 below yours, and then vanishes. 1 time in 5 you stay. Magic resistance stops it, and teleport control lets you choose.
  facts:
    - On the Quest you stay within the Quest.
  asks:
    - how do level teleporters work
    - what does a level teleport trap do
    - how deep can a level teleporter send me
    - i stepped on a level teleporter
  source: teleport.c level_tele_trap; teleport.c level_tele; teleport.c random_teleport_level

- title: Booby-trapped doors
  games: core
  lead: "From level 5, 1 closed door in 25 is trapped, and from level 4, 1 secret door in 20. It explodes when opened, which stuns you and does up to 9 damage on level 5, or 17 on level 20. #untrap can find and disarm it."
  asks:
    - can doors be trapped
    - a door exploded when i opened it
    - how do i check a door for traps
    - how much damage does a booby-trapped door do
  source: mklev.c dosdoor; trap.c b_trapped; trap.c untrap

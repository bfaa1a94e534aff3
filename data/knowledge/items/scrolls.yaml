- about: scroll of amnesia
  games: core
  does:
    3.4.3 slashem: Makes you forget this level's map and, unless blessed, your last-learned spell. 1 time in 3 each, it also wipes up to a quarter of your other maps and of your identified item types.
    3.6.7: Makes you forget this level's map and, unless blessed, a random number of your spells. 1 time in 3 each, it also wipes up to a quarter of your other maps and of your identified item types.
    5.0.0: Makes you lose 1 to 5 skill advances and forget a random number of your spells. Blessed, it takes 1 to 3 advances and no spells. Maps and identified items are kept.
  danger:
    3.4.3 3.6.7 slashem: Reading it wipes maps, and can wipe spells and identified items.
    5.0.0: Reading it drains your skills and can wipe your spells.
  risky: true
  blessed:
    3.4.3 3.6.7 slashem: You keep your spells, but still forget the rest.
    5.0.0: You keep your spells, and lose 1 to 3 skill advances.
  confused:
    3.4.3 3.6.7 slashem: Unless it is cursed, you forget only part of this level's map.
    5.0.0: You tend to forget more spells.
  tell: It identifies itself, usually with "Who was that Maud person anyway?" or "Thinking of Maud you forget everything else."
  notes:
    - 5.0.0: The skill slots are refunded, but you must practice again before you can spend them on that skill.
    - Wet it or cancel it to get blank paper.
  source:
    3.4.3 3.6.7 slashem: read.c seffect_amnesia|seffects; read.c forget; spell.c losespells
    5.0.0: read.c seffect_amnesia|seffects; read.c forget; spell.c losespells; weapon.c drain_weapon_skill

- about: scroll of blank paper
  games: core
  does: Nothing when read, and it is not used up. A magic marker can write another scroll on it.
  tell: It is always the unlabeled scroll.
  notes:
    - Other scrolls turn blank when wet or canceled.
    - Reading it does not break illiterate conduct.
  source: read.c doread; read.c seffect_blank_paper|seffects; write.c dowrite; zap.c cancel_item

- about: scroll of charging
  games: core
  does: Recharges one wand or tool, or adds +1 to a chargeable ring. Blessed gives more. A wand recharged n times explodes with chance n^3/343, and a wand of wishing always does on its second recharge.
  blessed:
    3.4.3 3.6.7 slashem: A wand rises to 4-8 charges if directional, 11-15 if not, and wishing to 3; one already there gains 1. A ring gains 1 to 3.
    5.0.0: A wand rises to 4-8 charges if directional and 11-15 if not; one already there gains 1. A wand of wishing gains just 1, as from an uncursed scroll. A ring gains 1 to 3.
  cursed: Strips a wand or tool to 0 charges unless the item is blessed. A ring loses 1 or 2.
  confused:
    3.4.3 slashem: Refills your energy instead. If it is already full, your maximum rises by 5d4.
    3.6.7 5.0.0: Refills your energy instead, and raises your maximum by as much as 4d4 (6d4 blessed) would overflow it. A cursed one drains your energy to 0.
  tell: 'It identifies itself unless you are confused: "This is a charging scroll."'
  notes:
    - A ring explodes with a chance of its plus in 7, and always at -5 or worse.
    - A magic marker can be recharged only once. A magic lamp cannot be recharged.
    - slashem: It also recharges spellbooks and lightsabers.
  source: read.c seffect_charging|seffects; read.c recharge; read.c stripspe

- about: scroll of confuse monster
  games: core
  does:
    3.4.3 3.6.7 slashem: Makes your hands glow red, so that your next melee hit confuses the monster unless it resists. Blessed lasts for 2 to 9 hits; cursed confuses you instead.
    5.0.0: Makes your hands glow red, so that your next 4 or 5 melee hits confuse monsters unless they resist. Blessed lasts for 5 to 12 hits; cursed confuses you instead.
  blessed:
    3.4.3 3.6.7 slashem: Lasts for 2 to 9 hits.
    5.0.0: Lasts for 5 to 12 hits.
  cursed: Confuses you for 1 to 100 turns.
  confused: Adds 1 to 100 turns to your confusion. A blessed one cures it instead.
  tell: It does not identify itself, but "Your hands begin to glow red." gives it away.
  notes:
    - If you are polymorphed into anything but an @, it confuses you.
  source: read.c seffect_confuse_monster|seffects; uhitm.c hmon_hitmon

- about: scroll of create monster
  games: core
  does: Creates a random monster next to you. Cursed, it creates 13 or more; read while confused, 13 or more acid blobs.
  danger: Reading it summons a monster, or 13 or more if it is cursed.
  risky: true
  blessed: Never adds the 1 to 4 extra monsters that the others do 1 time in 73.
  cursed: Creates 13 monsters around you, and rarely up to 17.
  confused: Creates 13 acid blobs, and rarely up to 17.
  tell: It identifies itself if you see a monster appear.
  notes:
    - Monsters read it too.
  source: read.c seffect_create_monster|seffects; muse.c use_defensive

- about: scroll of destroy armor
  games: core
  does:
    3.4.3 3.6.7 slashem: Destroys one random piece of your worn armor, even a cursed one. With no armor on it does nothing. A cursed one read while confused erodeproofs a piece instead.
    5.0.0: Erodes your worn armor 1 to 4 times, which can destroy a badly worn piece; erodeproof armor is safe from that. Cursed destroys a random piece outright. Blessed destroys a piece that you choose, if you wear two or more.
  danger:
    3.4.3 3.6.7 slashem: Reading it destroys a piece of worn armor.
    5.0.0: Reading it erodes or destroys worn armor.
  risky: true
  blessed:
    5.0.0: With two or more pieces on, you choose one to destroy, and a random one goes if you refuse. With one, it is destroyed if cursed, and otherwise eroded.
  cursed:
    3.4.3 3.6.7 slashem: If the piece that it picks is also cursed, the piece survives and loses 1 enchantment, and you are stunned for 10 to 19 turns.
    5.0.0: Destroys a random piece. If that piece is also cursed, it survives and loses 1 enchantment, and you are stunned for 10 to 19 turns.
  confused: A cursed scroll erodeproofs one worn piece, without repairing it. Any other removes its erodeproofing.
  tell: 'It identifies itself when it harms armor. With none on: "Your skin itches."'
  source: read.c seffect_destroy_armor|seffects; do_wear.c destroy_arm

- about: scroll of earth
  games: core
  does:
    3.4.3 3.6.7 slashem: Drops boulders on the 8 squares around you and, unless blessed, one on your head. A metal helmet cuts that damage to 2, unless the scroll is cursed. In Sokoban it costs 1 Luck.
    5.0.0: Drops boulders on the 8 squares around you and, unless blessed, one on your head. A hard helmet cuts that damage to 2, unless the scroll is cursed. In Sokoban it costs 1 Luck.
  danger: Reading it drops a boulder on your head and can wall you in.
  risky: true
  blessed: Boulders fall around you, but not on you.
  cursed: One boulder falls, on you, and a helmet does not help.
  confused: Drops 2 to 6 rocks on each square instead of a boulder.
  tell: It identifies itself as the ceiling rumbles.
  notes:
    - It does nothing on the Rogue level, or on any Plane but Earth.
    - The boulders hit monsters next to you, and fill pits and holes.
  source:
    3.4.3 slashem: read.c seffect_earth|seffects
    3.6.7 5.0.0: read.c seffect_earth|seffects; read.c drop_boulder_on_player

- about: scroll of enchant armor
  games: core
  does:
    3.4.3 3.6.7 slashem: "Adds +1 to one random piece of worn armor (blessed: up to +3) and uncurses it. Safe up to +3, or +5 for elven armor; above that it usually evaporates the piece. Turns dragon scales into scale mail."
    5.0.0: "Enchants one random worn piece and uncurses it: from +0 by 1-2, or 1-3 if nonmagical, and less when higher. Safe up to +3, or +5 for elven armor; above that it usually evaporates it. Turns dragon scales into mail."
  danger: Above the safe limit, armor at +n survives only 1 time in n.
  blessed:
    3.4.3 3.6.7 slashem: Adds 1 to 3 to armor at +0 to +2, and 1 or 2 at +3 to +5. It also blesses the piece.
    5.0.0: Raises the most that it can add by 1, and blesses the piece.
  cursed:
    3.4.3 3.6.7 slashem: Takes 1 from the piece and curses it.
    5.0.0: Curses the piece and lowers its enchantment, by more the higher it was.
  confused: Erodeproofs and repairs one worn piece instead, with no risk of evaporating it. A cursed scroll removes erodeproofing.
  tell: 'A piece of armor glows silver, or black if the scroll is cursed. With no armor on: "Your skin glows then fades."'
  notes:
    - Take off the other pieces to choose which one it enchants.
    - 5.0.0: The most that it adds is half of (4 minus the enchantment), plus 1 each for elven armor, nonmagical armor and a blessed scroll. Where that comes to 0, armor at +n gains 1 only 1 time in n.
    - 3.4.3 3.6.7 5.0.0: A Wizard's cornuthaum is also safe up to +5.
      slashem: A Wizard's cornuthaum and a Valkyrie's gauntlets of power are also safe up to +5.
  source: read.c seffect_enchant_armor|seffects

- about: scroll of enchant weapon
  games: core
  does: "Adds +1 to your wielded weapon (blessed: up to +3) and uncurses it. Safe up to +{rule:weapon-limit}; above that it evaporates the weapon 2 times in 3. Read while confused, it erodeproofs the weapon instead."
  danger: A weapon above +{rule:weapon-limit} evaporates 2 times in 3, even an artifact.
  blessed: Adds 1 to 3 to a weapon at +0 to +2, and 1 or 2 at +3 to +5.
  cursed: Takes 1 from the weapon, without cursing it.
  confused: Erodeproofs and repairs the weapon, with no risk of evaporating it. A cursed scroll removes erodeproofing.
  tell: 'Your weapon glows blue, or black if the scroll is cursed. With no weapon: "Your hands twitch."'
  notes:
    - It enchants a whole wielded stack, and weapon-tools such as a unicorn horn or pick-axe.
    - It turns a worm tooth into a crysknife, and a cursed one turns it back.
  source: read.c seffect_enchant_weapon|seffects; wield.c chwepon

- about: scroll of fire
  games: core
  does:
    3.4.3 slashem: Bursts into flame on you and the 8 squares around for 2 or 3 damage, and can burn the scrolls, potions and spellbooks in your pack. It cures sliming.
    3.6.7 5.0.0: Bursts into flame on you and the 8 squares around for 2 or 3 damage, and can burn scrolls, potions and spellbooks in your pack. It cures sliming. Blessed, you aim it, for 15 to 25 damage.
  danger: Reading it burns you and can destroy scrolls, potions and spellbooks outside a bag.
  risky: true
  blessed:
    3.4.3 slashem: Does 3 to 5 damage.
    3.6.7 5.0.0: You center it on a square in sight, up to about 5 away, for 15 to 25 damage. A bad choice of square centers it on you. It cures sliming only if centered on you.
  cursed: Does 1 or 2 damage.
  confused: Only burns your hands for 1 damage, and does not cure sliming.
  tell: Reading it identifies it.
  source: read.c seffect_fire|seffects; explode.c explode

- about: scroll of food detection
  games: core
  does: Shows all food on the level. Blessed, it also warns you once before you eat something dangerous. Cursed or confused, it shows potions instead.
  blessed: Your nose tingles, and you are warned the next time that you try to eat something harmful.
  cursed: Shows potions instead.
  confused: Shows potions instead.
  tell: 'It identifies itself if it finds anything. Otherwise: "Your nose twitches."'
  source: read.c seffect_food_detection|seffects; detect.c food_detect; eat.c edibility_prompts

- about: scroll of genocide
  games: core
  does: Wipes out one species that you name for the rest of the game; blessed, a whole class. Cursed summons 4 to 6 of it instead. Naming your own race or role, or reading an uncursed one while confused, kills you.
  danger: An uncursed one read while confused kills you, and life saving does not help. A cursed one surrounds you with what you name.
  risky: true
  blessed:
    3.4.3 3.6.7 5.0.0: Wipes out every species of one class that can be genocided. Naming @, or your race's class (h for a dwarf, G for a gnome, o for an orc), kills you.
    slashem: Wipes out every species of one class that can be genocided. Naming @, or the class of your own race, kills you.
  cursed: Creates 4 to 6 of the species next to you (reverse genocide). Answering "none" sends random monsters.
  confused: Uncursed, it genocides your own role and you die. Blessed works as usual. Cursed creates 4 to 6 monsters of your role.
  tell: 'It identifies itself before it asks: "You have found a scroll of genocide!" A blessed one asks for a class.'
  notes:
    - Answer "none" to keep genocideless conduct.
    - Unique monsters and some others cannot be genocided, and you are asked again.
  source: read.c seffect_genocide|seffects; read.c do_genocide; read.c do_class_genocide; end.c done

- about: scroll of gold detection
  games: core
  does: Shows all gold on the level. Read while confused, it shows traps instead, including magic portals, which finds the way out of the Elemental Planes.
  blessed: Also shows objects made of gold.
  cursed: Finds traps instead, but shows them as gold.
  confused: Shows every trap and magic portal on the level, and trapped doors and boxes. A cursed scroll disguises them.
  tell: 'It identifies itself if it finds gold: "You feel very greedy, and sense gold!"'
  source: read.c seffect_gold_detection|seffects; detect.c gold_detect; detect.c trap_detect; detect.c sense_trap

- about: scroll of identify
  games: core
  does: Identifies one item in your pack, and sometimes more. Blessed, it identifies everything 1 time in 5, and otherwise 1 to 4 items (at least 2 with positive Luck).
  blessed: Everything 1 time in 5. Otherwise 1 to 4 items, and at least 2 with positive Luck.
  cursed:
    3.4.3 3.6.7 slashem: Identifies one item.
    5.0.0: Identifies one item, or only itself if you did not know the scroll yet.
  confused: Identifies only itself.
  tell: It identifies itself, and is the cheapest and commonest scroll.
  notes:
    - An uncursed one identifies your whole pack 4% of the time, and 2 to 4 items 12% of the time.
    - It does not reach items inside containers.
  source: read.c seffect_identify|seffects; invent.c identify_pack

- about: scroll of light
  games: core
  does: Permanently lights the area in line of sight within 5 squares, or 9 if blessed. Cursed, it darkens the area instead.
  blessed: Reaches 9 squares.
  cursed: Darkens the area and puts out your lamps and candles.
  confused:
    3.4.3 slashem: Darkens the area.
    3.6.7: Darkens the area, or 1 time in 5 creates a yellow light (a black light if cursed).
    5.0.0: "Creates 3 or 4 tame, canceled yellow lights: 2 more if blessed, and black lights if cursed."
  tell: 'It identifies itself if you can see: "A lit field surrounds you!"'
  source: read.c seffect_light|seffects; read.c litroom

- about: scroll of magic mapping
  games: core
  does: Maps the whole level. Blessed, it also reveals secret doors. On a level that cannot be mapped, it confuses you for 1 to 30 turns instead.
  blessed:
    3.4.3 3.6.7 5.0.0: Also reveals secret doors.
    slashem: Also reveals secret doors and detects objects.
  cursed: Gives a map with most squares missing.
  confused: Gives a map with most squares missing.
  tell: 'It identifies itself: "A map coalesces in your mind!"'
  source: read.c seffect_magic_mapping|seffects; detect.c show_map_spot

- about: scroll of mail
  games: core
  does: Shows a message sent to you from outside the game, and has no magic. The mail daemon brings it. Reading it breaks illiterate conduct.
  tell: It is always the stamped scroll.
  notes:
    - 3.6.7 5.0.0: The game asks first if reading delivered mail would break the conduct.
  source: read.c doread; read.c seffect_mail|seffects

- about: scroll of punishment
  games: core
  does: Chains a heavy iron ball to your leg, or makes the one that you have heavier. Blessed or confused, you only feel guilty. A scroll of remove curse frees you.
  danger: Reading it chains you to a heavy iron ball.
  risky: true
  blessed: 'Harmless: "You feel guilty."'
  confused: 'Harmless: "You feel guilty."'
  tell: 'It identifies itself: "You are being punished for your misbehavior!"'
  notes:
    - A successful prayer can also free you, as can a wand of opening or the knock spell zapped at the chain.
  source: read.c seffect_punishment|seffects; read.c punish; zap.c bhito; pray.c in_trouble

- about: scroll of remove curse
  games: core
  does: Uncurses what you are wearing and wielding; blessed, everything in your open inventory. It also ends punishment. A cursed one uncurses nothing.
  blessed: Uncurses your whole inventory, but not the contents of containers.
  cursed: Uncurses nothing ("The scroll disintegrates."), but still ends punishment.
  confused: Each uncursed item that it would affect has a 1 in 4 chance of being blessed and 1 in 4 of being cursed. Cursed items stay cursed, and punishment does not end.
  tell: '"You feel like someone is helping you." Confused: "You feel like you need some help."'
  notes:
    - An uncursed one also reaches loadstones, a leash in use, quivered ammunition and your second weapon while two-weaponing.
    - slashem: An uncursed one reaches healthstones too.
  source: read.c seffect_remove_curse|seffects; mkobj.c blessorcurse

- about: scroll of scare monster
  games: core
  does: "Drop it and stand on it: most monsters will not melee you, and it never wears out. Reading it only makes monsters in sight flee. It turns to dust if picked up when cursed, or a second time when uncursed."
  blessed: Picking it up makes it uncursed. On the floor, its blessing makes no difference.
  cursed: Turns to dust when picked up, but works on the floor. Read, it wakes and unfreezes monsters in sight and stops them fleeing.
  confused: Wakes and unfreezes monsters in sight and stops them fleeing.
  tell: Read, you hear maniacal laughter, or sad wailing if cursed or confused. It is the only scroll that turns to dust when picked up.
  notes:
    - 3.4.3: "It fails against all that ignore Elbereth: @ humans and elves, minotaurs, shopkeepers, guards, blind or peaceful monsters, Angels, lawful minions, the Riders and the Wizard of Yendor."
      3.6.7: Only the Wizard of Yendor, the Riders, Angels, lawful minions, and shopkeepers and priests on their own ground ignore it. Unlike Elbereth, it works on minotaurs and @, and in Gehennom.
      5.0.0: It fails against @ humans and elves, unique monsters, Angels, lawful minions, and shopkeepers and priests on their own ground. Unlike Elbereth, it works on minotaurs and in Gehennom.
      slashem: "It fails against all that ignore Elbereth: @ humans and elves, minotaurs, shopkeepers, guards, blind or peaceful monsters, Angels, lawful minions, Cthulhu, the Riders and the Wizard of Yendor."
    - It does not stop ranged attacks, and you can attack from it freely.
  source: read.c seffect_scare_monster|seffects; monmove.c onscary; pickup.c pickup_object

- about: scroll of stinking cloud
  games: core
  does:
    3.4.3 3.6.7 slashem: Makes a poison cloud of radius 3 on a square that you choose, in sight and up to about 5 away. Whatever breathes it is blinded, and takes 6 to 13 damage a turn unless poison resistant.
    5.0.0: Makes a poison cloud of about 15 squares around a spot that you choose, in sight and up to about 5 away. Whatever breathes it is blinded, and takes 6 to 13 damage a turn unless poison resistant.
  danger: The cloud harms you and your pets too, and angers peacefuls. Press Escape at the prompt to make none.
  blessed:
    3.4.3 3.6.7 slashem: Radius 4, and 6 to 17 damage.
    5.0.0: About 25 squares, and 6 to 17 damage.
  cursed:
    3.4.3 3.6.7 slashem: Radius 2, and 6 to 9 damage.
    5.0.0: About 5 squares, and 6 to 9 damage.
  tell: 'It identifies itself: "You have found a scroll of stinking cloud!"'
  notes:
    - Nonliving and breathless monsters are immune.
  source: read.c seffect_stinking_cloud|seffects; region.c inside_gas_cloud; region.c create_gas_cloud

- about: scroll of taming
  games: core
  does: Tames the monsters next to you, unless they resist. Read while confused, it reaches 5 squares in every direction. Humans, demons and most covetous monsters become peaceful at best.
  blessed:
    5.0.0: Also adds 2 to the tameness of pets in range, up to 10.
  cursed: Angers peaceful monsters in range instead.
  confused: Covers an area 11 squares across.
  tell:
    3.4.3 slashem: It prints no message of its own, and does not identify itself.
    3.6.7 5.0.0: 'It identifies itself if you see it work: "The neighborhood is friendlier." With nobody near: "Nothing interesting happens."'
  notes:
    - It calms an angry shopkeeper. It has no effect on the Wizard of Yendor, Medusa or a quest nemesis.
    - slashem: In the black market it angers monsters, like a cursed one.
  source: read.c seffect_taming|seffects; read.c maybe_tame; dog.c tamedog

- about: scroll of teleportation
  games: core
  does: Teleports you to a random spot on the level, or one that you choose with teleport control. Cursed, or read while confused, it teleports you to another level.
  danger: Reading it can carry you out of a shop with unpaid goods, or to another level if it is cursed.
  risky: true
  blessed:
    3.4.3 3.6.7: Without teleport control, it asks whether you wish to teleport.
    5.0.0 slashem: You choose where to land, even without teleport control.
  cursed: Teleports you to a random level, or one that you choose with teleport control.
  confused: Teleports you to another level. Teleport control often fails while you are confused.
  tell: It usually identifies itself by moving you.
  notes:
    - It cannot move you within a no-teleport level. Level teleport fails in Sokoban, on the Planes and while you carry the Amulet.
    - Monsters read it to escape.
  source: read.c seffect_teleportation|seffects; teleport.c scrolltele|tele; teleport.c level_tele

- about: wand of cancellation
  games: core
  does: "A beam that disables most of a monster's special attacks, and strips objects of enchantment, charges, blessings and curses: scrolls and books go blank, most potions turn to water. Never put it in a bag of holding."
  danger:
    3.4.3 3.6.7 5.0.0: With charges left, it blows up a bag of holding that you put it in. Zapping yourself cancels your whole open inventory.
    slashem: With charges left, it blows up a bag of holding that you put it in. Zapping yourself cancels your whole open inventory, or does so 1 time in 6 with magic resistance.
  cursed:
    3.4.3: Explodes 1 time in 100 when zapped.
    3.6.7 5.0.0: Explodes 1 time in 100 when zapped or engraved with.
    slashem: Explodes 1 time in 5 when zapped.
  tell: Engraving over existing text makes it vanish, as with make invisible and teleportation. Zap a junk scroll or potion on the floor to tell them apart.
  notes:
    - 3.4.3 slashem: Monsters can resist it. It kills a clay golem.
      3.6.7 5.0.0: Monsters can resist it. It kills a clay golem, and forces a chameleon or other shapeshifter into its true form.
    - Zapping yourself also ends a polymorph, unless you have unchanging.
    - slashem: It can also cancel items that its target carries, and monsters zap it at you.
    - 3.4.3 3.6.7 5.0.0: It is found with 4 to 8 charges.
      slashem: It is found with 8 to 12 charges.
  source: zap.c bhitm; zap.c bhito; zap.c zapyourself; zap.c cancel_item; zap.c cancel_monst; pickup.c mbag_explodes; engrave.c doengrave_sfx_item_WAN|doengrave; zap.c dozap; mkobj.c mksobj_init|mksobj

- about: wand of cold
  games: core
  does: Fires a bouncing ray of cold for 6d6 damage. It freezes water into ice and lava into floor, and can shatter potions.
  danger: The ray can bounce back at you. Zapping yourself does 12d6.
  cursed:
    3.4.3: Explodes 1 time in 100 when zapped.
    3.6.7 5.0.0: Explodes 1 time in 100 when zapped or engraved with.
    slashem: Explodes 1 time in 5 when zapped.
  tell: 'Engraving: "A few ice cubes drop from the wand."'
  notes:
    - Fire resistant monsters take 6d3 more. Cold resistance stops the damage, and reflection turns the ray back.
    - Broken, it explodes around you for a base 8 damage a charge.
    - 3.4.3 3.6.7 5.0.0: It is found with 4 to 8 charges.
      slashem: It is found with 8 to 12 charges.
  source: zap.c weffects; zap.c zhitm; zap.c zhitu; zap.c zapyourself; zap.c zap_over_floor; apply.c wand_explode|do_break_wand; engrave.c doengrave_sfx_item_WAN|doengrave; zap.c dozap; mkobj.c mksobj_init|mksobj

- about: wand of create horde
  games: slashem
  does: Creates 6 to 12 random monsters around you.
  danger: Engraving with it or zapping it surrounds you with monsters.
  risky: true
  cursed: Explodes 1 time in 5 when zapped.
  tell: Engraving creates the horde, and identifies it if you see one appear.
  notes:
    - Monsters zap it too.
    - It is found with 15 to 19 charges.
  source: zap.c zapnodir; engrave.c doengrave; zap.c dozap; mkobj.c mksobj

- about: wand of create monster
  games: core
  does: Creates a random monster next to you, or 2 to 8 of them 1 time in 23.
  danger: Engraving with it summons a monster.
  risky: true
  cursed:
    3.4.3: Explodes 1 time in 100 when zapped.
    3.6.7 5.0.0: Explodes 1 time in 100 when zapped or engraved with.
    slashem: Explodes 1 time in 5 when zapped.
  tell: Engraving creates a monster, and identifies it if you see one appear.
  notes:
    - Monsters zap it too.
    - Breaking it surrounds you with monsters.
    - 3.4.3 3.6.7 5.0.0: It is found with 11 to 15 charges.
      slashem: It is found with 15 to 19 charges.
  source: apply.c wand_explode|do_break_wand; zap.c zapnodir; engrave.c doengrave_sfx_item_WAN|doengrave; zap.c dozap; mkobj.c mksobj_init|mksobj

- about: wand of death
  games: core
  does: Fires a bouncing ray that kills outright. Undead and other nonliving monsters, demons and anything with magic resistance are immune, and reflection turns it back. It heals Death.
  danger: A rebound kills you unless you have magic resistance or reflection. Zapping yourself kills you even with both.
  cursed:
    3.4.3: Explodes 1 time in 100 when zapped.
    3.6.7 5.0.0: Explodes 1 time in 100 when zapped or engraved with.
    slashem: Explodes 1 time in 5 when zapped.
  tell: 'Engraving: "The bugs on the floor stop moving!", the same as sleep. Zapping it identifies it.'
  notes:
    - The ray can miss, and a monster's level does not protect it. Monsters zap it at you.
    - slashem: Some other monsters also resist death magic.
    - Broken, it explodes around you for a base 16 damage a charge.
    - 3.4.3 3.6.7 5.0.0: It is found with 4 to 8 charges.
      slashem: It is found with 8 to 12 charges.
  source: zap.c weffects; zap.c zhitm; zap.c zhitu; zap.c zapyourself; apply.c wand_explode|do_break_wand; engrave.c doengrave_sfx_item_WAN|doengrave; zap.c dozap; mkobj.c mksobj_init|mksobj

- about: wand of digging
  games: core
  does: Digs a tunnel through rock, walls and doors. Zapped down, it makes a hole that drops you to a lower level, a quick escape. On maze levels it digs only one wall a zap.
  cursed:
    3.4.3: Explodes 1 time in 100 when zapped.
    3.6.7 5.0.0: Explodes 1 time in 100 when zapped or engraved with.
    slashem: Explodes 1 time in 5 when zapped.
  tell: 'Engraving identifies it: "Gravel flies up from the floor." It carves a lasting Elbereth quickly.'
  notes:
    - 3.4.3 3.6.7 slashem: Zapped from inside an engulfer, it frees you and leaves the monster at 1 HP, unless that is a vortex or air elemental.
      5.0.0: Zapped from inside an engulfer, it frees you and leaves the monster at 1 HP (a unique one at half), unless that is a vortex or air elemental.
    - Zapped up, or down on stairs, it drops a rock on your head. Where the floor cannot be dug through, it makes a pit at most.
    - slashem: It also vaporizes boulders, at a cost of 1 Luck in Sokoban, and halves the HP of monsters made of rock.
    - Monsters use it to escape.
    - 3.4.3 3.6.7 5.0.0: It is found with 4 to 8 charges.
      slashem: It is found with 8 to 12 charges.
  source: dig.c zap_dig; dig.c dighole; engrave.c doengrave_sfx_item_WAN|doengrave; zap.c dozap; mkobj.c mksobj_init|mksobj

- about: wand of draining
  games: slashem
  does: A beam that drains a level and some hit points from a monster, and a point of enchantment or a charge from objects on the floor. Drain resistant monsters are immune.
  danger: Zapping yourself costs an experience level. Monsters zap it at you.
  cursed: Explodes 1 time in 5 when zapped.
  tell: 'Engraving over existing text wears it away: "The engraving looks different now." or it vanishes.'
  notes:
    - A monster that resists keeps its level, and takes less damage.
    - It is found with 8 to 12 charges.
  source: zap.c bhitm; zap.c bhito; zap.c zapyourself; zap.c drain_item; engrave.c doengrave; zap.c dozap; mkobj.c mksobj

- about: wand of enlightenment
  games: core
  does: Shows your hidden attributes, such as resistances, Luck and whether you can safely pray.
  cursed:
    3.4.3: Explodes 1 time in 100 when zapped.
    3.6.7 5.0.0: Explodes 1 time in 100 when zapped or engraved with.
    slashem: Explodes 1 time in 5 when zapped.
  tell: 'Engraving identifies it: "You feel self-knowledgeable..."'
  notes:
    - 3.4.3 3.6.7 5.0.0: It is found with 11 to 15 charges.
      slashem: It is found with 15 to 19 charges.
  source: zap.c zapnodir; engrave.c doengrave_sfx_item_WAN|doengrave; zap.c dozap; mkobj.c mksobj_init|mksobj

- about: wand of extra healing
  games: slashem
  does: Zapped at yourself, it heals 6d8 HP and cures hallucination. Zapped at a monster, it heals it.
  cursed: Explodes 1 time in 5 when zapped.
  tell: 'Engraving: "The bugs on the floor look healthier!", the same as healing. Zapping yourself identifies it.'
  notes:
    - It does not raise your maximum HP, or cure blindness or sickness. Monsters heal themselves with it.
    - It is found with 8 to 12 charges.
  source: zap.c bhitm; zap.c bhito; zap.c zapyourself; engrave.c doengrave; zap.c dozap; mkobj.c mksobj

- about: wand of fear
  games: slashem
  does: A beam that makes a monster flee, unless it resists. Undead are immune.
  cursed: Explodes 1 time in 5 when zapped.
  tell: 'Engraving: "The bugs on the floor run away!"'
  notes:
    - Zapping yourself confuses you for 1 to 10 turns.
    - It is found with 8 to 12 charges.
  source: zap.c bhitm; zap.c bhito; zap.c zapyourself; engrave.c doengrave; zap.c dozap; mkobj.c mksobj

- about: wand of fire
  games: core
  does: Fires a bouncing ray of fire for 6d6 damage. Engraving with it burns an Elbereth that does not scuff, and zapping yourself cures sliming.
  danger: The ray can bounce back and burn your scrolls, potions, spellbooks and armor. Zapping yourself does 12d6 without fire resistance.
  cursed:
    3.4.3: Explodes 1 time in 100 when zapped.
    3.6.7 5.0.0: Explodes 1 time in 100 when zapped or engraved with.
    slashem: Explodes 1 time in 5 when zapped.
  tell: 'Engraving identifies it: "Flames fly from the wand."'
  notes:
    - Cold resistant monsters take 7 more. Fire resistance stops the damage, and reflection turns the ray back.
    - It melts ice, and burns scrolls and spellbooks on the floor.
    - Broken, it explodes around you for a base 8 damage a charge.
    - 3.4.3 3.6.7 5.0.0: It is found with 4 to 8 charges.
      slashem: It is found with 8 to 12 charges.
  source: zap.c weffects; zap.c zhitm; zap.c zhitu; zap.c zapyourself; zap.c zap_over_floor; apply.c wand_explode|do_break_wand; engrave.c doengrave_sfx_item_WAN|doengrave; zap.c dozap; mkobj.c mksobj_init|mksobj

- about: wand of fireball
  games: slashem
  does: Shoots a fireball that explodes at the first monster or wall in its path, for 12d6 fire damage over 3 by 3 squares. Reflection does not stop it.
  danger: The blast hits you too if the target is next to you. Monsters zap it at you.
  cursed: Explodes 1 time in 5 when zapped.
  tell: Engraving identifies it ("Flames fly from the wand."), and burns the text in permanently.
  notes:
    - It is found with 8 to 12 charges.
  source: zap.c buzz; zap.c zapyourself; engrave.c doengrave; zap.c dozap; mkobj.c mksobj

- about: wand of healing
  games: slashem
  does: Zapped at yourself, it heals 5d6 HP. Zapped at a monster, it heals it.
  cursed: Explodes 1 time in 5 when zapped.
  tell: 'Engraving: "The bugs on the floor look healthier!", the same as extra healing. Zapping yourself identifies it.'
  notes:
    - It does not raise your maximum HP, or cure blindness or sickness. Monsters heal themselves with it.
    - It is found with 8 to 12 charges.
  source: zap.c bhitm; zap.c bhito; zap.c zapyourself; engrave.c doengrave; zap.c dozap; mkobj.c mksobj

- about: wand of light
  games: core
  does: Permanently lights the area in line of sight within 5 squares.
  cursed:
    3.4.3: Explodes 1 time in 100 when zapped.
    3.6.7 5.0.0: Explodes 1 time in 100 when zapped or engraved with.
    slashem: Explodes 1 time in 5 when zapped.
  tell: 'Engraving identifies it if you can see: "A lit field surrounds you!"'
  notes:
    - Breaking it blinds you and the monsters next to you.
    - 3.4.3 3.6.7 5.0.0: It is found with 11 to 15 charges.
      slashem: It is found with 15 to 19 charges.
  source: read.c litroom; apply.c wand_explode|do_break_wand; zap.c zapnodir; engrave.c doengrave_sfx_item_WAN|doengrave; zap.c dozap; mkobj.c mksobj_init|mksobj

- about: wand of lightning
  games: core
  does: Fires a bouncing bolt for 6d6 shock damage, which can destroy wands and rings. Engraving with it burns an Elbereth that does not scuff, but the flash blinds you for up to 50 turns.
  danger: Engraving with it blinds you, and so can the flash of a zap. The bolt can bounce back, and zapping yourself does 12d6.
  risky: true
  cursed:
    3.4.3: Explodes 1 time in 100 when zapped.
    3.6.7 5.0.0: Explodes 1 time in 100 when zapped or engraved with.
    slashem: Explodes 1 time in 5 when zapped.
  tell: 'Engraving identifies it: "Lightning arcs from the wand."'
  notes:
    - It blinds the monsters that it hits. Shock resistance stops the damage, and reflection turns the bolt back.
    - Broken, it explodes around you for a base 16 damage a charge.
    - slashem: Zapped underwater, it explodes unless it is blessed.
    - 3.4.3 3.6.7 5.0.0: It is found with 4 to 8 charges.
      slashem: It is found with 8 to 12 charges.
  source: zap.c weffects; zap.c zhitm; zap.c zhitu; zap.c zapyourself; apply.c wand_explode|do_break_wand; engrave.c doengrave_sfx_item_WAN|doengrave; zap.c dozap; mkobj.c mksobj_init|mksobj

- about: wand of locking
  games: core
  does: A beam that closes and locks doors, and locks boxes. It also mends a broken door, makes a new one in an empty doorway, and raises a drawbridge.
  cursed:
    3.4.3: Explodes 1 time in 100 when zapped.
    3.6.7 5.0.0: Explodes 1 time in 100 when zapped or engraved with.
    slashem: Explodes 1 time in 5 when zapped.
  tell:
    3.4.3 3.6.7 slashem: Engraving gives no message, as with nothing, opening, probing, undead turning and often secret door detection. Zap it at a door to tell.
    5.0.0: Engraving gives no message, as with nothing, opening, probing, stasis and undead turning. Zap it at a door to tell.
  notes:
    - 3.4.3 slashem: Zapped down, it removes a trap door under you.
      3.6.7 5.0.0: Zapped down, it turns a hole into a trap door. It snaps a bear trap or web shut on whoever stands there.
    - 3.4.3 3.6.7 5.0.0: It is found with 4 to 8 charges.
      slashem: It is found with 8 to 12 charges.
  source: lock.c doorlock; lock.c boxlock; zap.c zap_updown; zap.c bhit; engrave.c doengrave_sfx_item_WAN|doengrave; zap.c dozap; mkobj.c mksobj_init|mksobj

- about: wand of magic missile
  games: core
  does: Fires a bouncing ray for 2d6 damage. Magic resistance stops it, and reflection turns it back.
  danger: The ray can bounce back at you. Zapping yourself does 4d6.
  cursed:
    3.4.3: Explodes 1 time in 100 when zapped.
    3.6.7 5.0.0: Explodes 1 time in 100 when zapped or engraved with.
    slashem: Explodes 1 time in 5 when zapped.
  tell: 'Engraving: "The floor is riddled by bullet holes!"'
  notes:
    - Broken, it explodes around you for a base 4 damage a charge.
    - 3.4.3 3.6.7 5.0.0: It is found with 4 to 8 charges.
      slashem: It is found with 8 to 12 charges.
  source: zap.c weffects; zap.c zhitm; zap.c zhitu; zap.c zapyourself; apply.c wand_explode|do_break_wand; engrave.c doengrave_sfx_item_WAN|doengrave; zap.c dozap; mkobj.c mksobj_init|mksobj

- about: wand of make invisible
  games: core
  does:
    3.4.3 3.6.7 slashem: A beam that makes a monster invisible for good. Zapping yourself gives permanent invisibility.
    5.0.0: A beam that makes a monster invisible for good. Zapping yourself makes you invisible for only 31 to 45 turns.
  cursed:
    3.4.3: Explodes 1 time in 100 when zapped.
    3.6.7 5.0.0: Explodes 1 time in 100 when zapped or engraved with.
    slashem: Explodes 1 time in 5 when zapped.
  tell: Engraving over existing text makes it vanish, as with cancellation and teleportation.
  notes:
    - A worn mummy wrapping blocks it. Monsters zap themselves with it.
    - slashem: It makes objects invisible too.
    - 3.4.3 3.6.7 5.0.0: It is found with 4 to 8 charges.
      slashem: It is found with 8 to 12 charges.
  source: zap.c bhitm; zap.c bhito; zap.c zapyourself; engrave.c doengrave_sfx_item_WAN|doengrave; zap.c dozap; mkobj.c mksobj_init|mksobj

- about: wand of nothing
  games: core
  does: Does nothing at all.
  cursed:
    3.4.3: Explodes 1 time in 100 when zapped.
    3.6.7 5.0.0: Explodes 1 time in 100 when zapped or engraved with.
    slashem: Explodes 1 time in 5 when zapped.
  tell:
    3.4.3 3.6.7 slashem: Engraving gives no message, as with locking, opening, probing, undead turning and often secret door detection.
    5.0.0: Engraving gives no message, as with locking, opening, probing, stasis and undead turning.
  notes:
    - 3.6.7 5.0.0: In half of all games it asks for a direction, and in the rest it does not.
    - It can still be polymorphed into another wand.
  source:
    3.4.3 slashem: zap.c bhitm; engrave.c doengrave_sfx_item_WAN|doengrave; zap.c dozap; mkobj.c mksobj_init|mksobj
    3.6.7 5.0.0: zap.c bhitm; o_init.c init_objects; engrave.c doengrave_sfx_item_WAN|doengrave; zap.c dozap; mkobj.c mksobj_init|mksobj

- about: wand of opening
  games: core
  does:
    3.4.3 slashem: A beam that unlocks doors and boxes, reveals secret doors and lowers a drawbridge. It also makes an engulfer release you, and removes an iron ball if zapped at the chain.
    3.6.7 5.0.0: A beam that unlocks doors and boxes, reveals secret doors and lowers a drawbridge. It also makes an engulfer release you. Zapping yourself removes an iron ball, and frees you from a bear trap or web.
  cursed:
    3.4.3: Explodes 1 time in 100 when zapped.
    3.6.7 5.0.0: Explodes 1 time in 100 when zapped or engraved with.
    slashem: Explodes 1 time in 5 when zapped.
  tell:
    3.4.3 3.6.7 slashem: Engraving gives no message, as with locking, nothing, probing, undead turning and often secret door detection. Zap it at a locked door or box to tell.
    5.0.0: Engraving gives no message, as with locking, nothing, probing, stasis and undead turning. Zap it at a locked door or box to tell.
  notes:
    - It knocks the saddle off a steed.
    - 3.4.3 3.6.7 5.0.0: It is found with 4 to 8 charges.
      slashem: It is found with 8 to 12 charges.
  source: zap.c bhitm; zap.c bhito; zap.c zapyourself; lock.c doorlock; zap.c bhit; engrave.c doengrave_sfx_item_WAN|doengrave; zap.c dozap; mkobj.c mksobj_init|mksobj

- about: wand of polymorph
  games: core
  does: A beam that turns monsters into random monsters, and objects on the floor into others of their class (polypiling). Zapping yourself polymorphs you, even with magic resistance.
  danger: A monster or pet can become something far worse, or die of system shock. Polymorphing yourself can burst your armor.
  cursed:
    3.4.3: Explodes 1 time in 100 when zapped.
    3.6.7 5.0.0: Explodes 1 time in 100 when zapped or engraved with.
    slashem: Explodes 1 time in 5 when zapped.
  tell: Engraving over existing text changes it to a random message.
  notes:
    - Some of the objects in a pile are destroyed, and may rise as a golem. Wands, potions and spellbooks of polymorph do not change.
    - slashem: "The change is temporary: objects revert after 500 to 999 turns unless dipped in restore ability, and monsters after 1,000 to 1,999."
    - Monsters with magic resistance are immune, and others can resist.
    - 3.4.3 3.6.7 5.0.0: It is found with 4 to 8 charges.
      slashem: It is found with 8 to 12 charges.
  source:
    3.4.3 3.6.7 5.0.0: zap.c bhitm; zap.c bhito; zap.c zapyourself; zap.c do_osshock; engrave.c doengrave_sfx_item_WAN|doengrave; zap.c dozap; mkobj.c mksobj_init|mksobj
    slashem: zap.c bhitm; zap.c bhito; zap.c zapyourself; zap.c do_osshock; timeout.c set_obj_poly; engrave.c doengrave_sfx_item_WAN|doengrave; zap.c dozap; mkobj.c mksobj_init|mksobj

- about: wand of probing
  games: core
  does: A beam that shows a monster's level, hit points, AC and inventory, without angering it. It also shows what is inside containers and statues.
  cursed:
    3.4.3: Explodes 1 time in 100 when zapped.
    3.6.7 5.0.0: Explodes 1 time in 100 when zapped or engraved with.
    slashem: Explodes 1 time in 5 when zapped.
  tell:
    3.4.3 3.6.7 slashem: Engraving gives no message, as with locking, nothing, opening, undead turning and often secret door detection. Zapping yourself or a monster identifies it.
    5.0.0: Engraving gives no message, as with locking, nothing, opening, stasis and undead turning. Zapping yourself or a monster identifies it.
  notes:
    - Zapped down, it shows what is buried under you.
    - 5.0.0: It also shows whether a box is trapped, and what is in a tin or egg.
    - 3.4.3 3.6.7 5.0.0: It is found with 4 to 8 charges.
      slashem: It is found with 8 to 12 charges.
  source: zap.c bhitm; zap.c bhito; zap.c zapyourself; zap.c zap_updown; engrave.c doengrave_sfx_item_WAN|doengrave; zap.c dozap; mkobj.c mksobj_init|mksobj

- about: wand of secret door detection
  games: core
  does:
    3.4.3 3.6.7 5.0.0: Reveals secret doors, secret corridors, traps and hidden monsters in line of sight within 8 squares.
    slashem: Reveals secret doors, secret corridors, traps and hidden monsters in line of sight within 6 squares.
  cursed:
    3.4.3: Explodes 1 time in 100 when zapped.
    3.6.7 5.0.0: Explodes 1 time in 100 when zapped or engraved with.
    slashem: Explodes 1 time in 5 when zapped.
  tell:
    3.4.3 3.6.7 slashem: Engraving identifies it only if it finds something. Otherwise there is no message, and it asks for no direction when zapped.
    5.0.0: 'Engraving identifies it, even with nothing to find: "You don''t find anything."'
  notes:
    - 3.4.3 3.6.7 5.0.0: It is found with 11 to 15 charges.
      slashem: It is found with 15 to 19 charges.
  source: detect.c findit; detect.c findone; zap.c zapnodir; engrave.c doengrave_sfx_item_WAN|doengrave; zap.c dozap; mkobj.c mksobj_init|mksobj

- about: wand of sleep
  games: core
  does: Fires a bouncing ray that puts monsters to sleep for 6d25 turns, unless they resist. Sleep resistance stops it, and reflection turns it back.
  danger: A rebound puts you to sleep for 6d25 turns, and zapping yourself for 1 to 50. Free action does not help.
  cursed:
    3.4.3: Explodes 1 time in 100 when zapped.
    3.6.7 5.0.0: Explodes 1 time in 100 when zapped or engraved with.
    slashem: Explodes 1 time in 5 when zapped.
  tell: 'Engraving: "The bugs on the floor stop moving!", the same as death. Zapping it identifies it.'
  notes:
    - Monsters zap it at you.
    - 3.4.3 3.6.7 5.0.0: It is found with 4 to 8 charges.
      slashem: It is found with 8 to 12 charges.
  source: zap.c weffects; zap.c zhitm; zap.c zhitu; zap.c zapyourself; engrave.c doengrave_sfx_item_WAN|doengrave; zap.c dozap; mkobj.c mksobj_init|mksobj

- about: wand of slow monster
  games: core
  does: A beam that slows a monster for good, unless it resists. Zapping yourself takes away intrinsic speed.
  cursed:
    3.4.3: Explodes 1 time in 100 when zapped.
    3.6.7 5.0.0: Explodes 1 time in 100 when zapped or engraved with.
    slashem: Explodes 1 time in 5 when zapped.
  tell: 'Engraving: "The bugs on the floor slow down!"'
  notes:
    - Zapped from inside a vortex or air elemental, it frees you, unless the monster resists.
    - 3.4.3 3.6.7 5.0.0: It is found with 4 to 8 charges.
      slashem: It is found with 8 to 12 charges.
  source: zap.c bhitm; zap.c bhito; zap.c zapyourself; engrave.c doengrave_sfx_item_WAN|doengrave; zap.c dozap; mkobj.c mksobj_init|mksobj

- about: wand of speed monster
  games: core
  does:
    3.4.3 3.6.7 slashem: A beam that makes a monster or pet fast for good. Zapping yourself gives permanent intrinsic speed.
    5.0.0: A beam that makes a monster or pet fast for good. Zapping yourself makes you very fast for 50 to 74 turns, but does not give intrinsic speed.
  cursed:
    3.4.3: Explodes 1 time in 100 when zapped.
    3.6.7 5.0.0: Explodes 1 time in 100 when zapped or engraved with.
    slashem: Explodes 1 time in 5 when zapped.
  tell: 'Engraving: "The bugs on the floor speed up!"'
  notes:
    - Monsters zap themselves with it.
    - 3.4.3 3.6.7 5.0.0: It is found with 4 to 8 charges.
      slashem: It is found with 8 to 12 charges.
  source: zap.c bhitm; zap.c bhito; zap.c zapyourself; engrave.c doengrave_sfx_item_WAN|doengrave; zap.c dozap; mkobj.c mksobj_init|mksobj

- about: wand of stasis
  games: 5.0.0
  does: Stops teleportation within the level for 10 to 30 turns, for you and for monsters, even covetous ones that warp to you or to the stairs.
  cursed: Explodes 1 time in 100 when zapped or engraved with.
  tell: Neither engraving nor zapping gives a message, and it asks for no direction.
  notes:
    - A magic whistle and a wand of teleportation also fail on monsters while it lasts.
    - It is found with 3 to 6 charges.
  source: zap.c zapnodir; teleport.c noteleport_level; teleport.c u_teleport_mon; apply.c magic_whistled; engrave.c doengrave_sfx_item_WAN|doengrave; zap.c dozap; mkobj.c mksobj_init|mksobj

- about: wand of striking
  games: core
  does: A beam that hits monsters for 2d12 damage, and breaks doors, boulders, statues and fragile objects such as potions. Magic resistance stops it; reflection does not.
  danger: It destroys a drawbridge, which can kill whoever is on it. Breaking a boulder in Sokoban costs 1 Luck.
  cursed:
    3.4.3: Explodes 1 time in 100 when zapped.
    3.6.7 5.0.0: Explodes 1 time in 100 when zapped or engraved with.
    slashem: Explodes 1 time in 5 when zapped.
  tell: 'Engraving: "The wand unsuccessfully fights your attempt to write!"'
  notes:
    - It can miss a monster with good AC. Monsters zap it at you.
    - 3.4.3 3.6.7 5.0.0: It is found with 4 to 8 charges.
      slashem: It is found with 8 to 12 charges.
  source: zap.c bhitm; zap.c bhito; zap.c zapyourself; lock.c doorlock; zap.c bhit; zap.c fracture_rock; engrave.c doengrave_sfx_item_WAN|doengrave; zap.c dozap; mkobj.c mksobj_init|mksobj

- about: wand of teleportation
  games: core
  does: A beam that sends monsters and objects to random spots on the level, with no chance to resist. Zapping yourself teleports you, except on a no-teleport level.
  cursed:
    3.4.3: Explodes 1 time in 100 when zapped.
    3.6.7 5.0.0: Explodes 1 time in 100 when zapped or engraved with.
    slashem: Explodes 1 time in 5 when zapped.
  tell: Engraving over existing text makes it vanish, as with cancellation and make invisible, but the text lands elsewhere on the level.
  notes:
    - 3.4.3 3.6.7 slashem: It still moves monsters on a no-teleport level. A priest in a temple resists, and a Rider usually lands next to you.
      5.0.0: It still moves monsters on a no-teleport level. A priest in a temple resists, and a Rider or any monster with teleport control lands next to you 12 times in 13.
    - Broken, it teleports you and the monsters and objects around you.
    - Monsters use it to escape.
    - 3.4.3 3.6.7 5.0.0: It is found with 4 to 8 charges.
      slashem: It is found with 8 to 12 charges.
  source: zap.c bhitm; zap.c bhito; zap.c zapyourself; teleport.c u_teleport_mon; apply.c wand_explode|do_break_wand; engrave.c doengrave_sfx_item_WAN|doengrave; zap.c dozap; mkobj.c mksobj_init|mksobj

- about: wand of undead turning
  games: core
  does: A beam that revives corpses, including a dead pet's, and does 1d8 damage to undead and makes them flee unless they resist.
  danger: Zapping yourself revives the corpses that you carry.
  cursed:
    3.4.3: Explodes 1 time in 100 when zapped.
    3.6.7 5.0.0: Explodes 1 time in 100 when zapped or engraved with.
    slashem: Explodes 1 time in 5 when zapped.
  tell:
    3.4.3 3.6.7 slashem: Engraving gives no message, as with locking, nothing, opening, probing and often secret door detection. Zap it at a harmless corpse to tell.
    5.0.0: Engraving gives no message, as with locking, nothing, opening, stasis and probing. Zap it at a harmless corpse to tell.
  notes:
    - It also revives corpses that a monster carries, and makes dead eggs able to hatch.
    - 3.4.3 3.6.7 5.0.0: It is found with 4 to 8 charges.
      slashem: It is found with 8 to 12 charges.
  source: zap.c bhitm; zap.c bhito; zap.c zapyourself; zap.c unturn_dead; engrave.c doengrave_sfx_item_WAN|doengrave; zap.c dozap; mkobj.c mksobj_init|mksobj

- about: wand of wishing
  games: core
  does:
    3.4.3 3.6.7 slashem: Grants one wish a charge, and is found with 1 to 3. It can be recharged only once, to 3 with blessed charging, so empty it first; a second recharge explodes it. At 0 charges you can wrest one last wish.
    5.0.0: Grants one wish a charge, and is found with just 1. It can be recharged only once, for 1 more wish, by blessed or uncursed charging; a second recharge explodes it. At 0 charges you can wrest one last wish.
  danger: With negative Luck a wish can fail and waste the charge. Recharging it past 3 charges explodes it.
  cursed:
    3.4.3: Explodes 1 time in 100 when zapped.
    3.6.7 5.0.0: Explodes 1 time in 100 when zapped or engraved with.
    slashem: Explodes 1 time in 5 when zapped.
  tell: Engraving with it grants a wish, which identifies it.
  notes:
    - Each zap at 0 charges has a 1 in 121 chance to wrest the last wish, which turns the wand to dust. Recharge it before you try.
    - Breaking it does nothing.
  source: zap.c zapnodir; zap.c zappable; read.c recharge; engrave.c doengrave_sfx_item_WAN|doengrave; zap.c dozap; mkobj.c mksobj_init|mksobj

- about: Amulet of Yendor
  games: core
  does:
    3.4.3 3.6.7 slashem: "The goal of the game: take it from the high priest in Moloch's Sanctum, carry it up and through the Planes, and #offer it on your own god's high altar on the Astral Plane to ascend."
    5.0.0: "The goal of the game: take it from the high priest in Moloch's Sanctum, carry it up and through the Planes, and #offer it on your own god's high altar on the Astral Plane. It grants one wish when you first get it."
  danger: The Wizard of Yendor tries to steal it. Offering it on another god's high altar ends the game without an ascension.
  tell: The real one cannot be put in a container; an imitation can.
  carried:
    3.4.3 3.6.7 5.0.0: It blocks level teleport, and 1 in 3 teleports within a level. Spells cost extra energy, you get hungry slightly faster, and you are clairvoyant now and then.
    slashem: It blocks teleport and level teleport. Spells cost extra energy, you get hungry slightly faster, and you are clairvoyant now and then.
  notes:
    - 3.4.3 3.6.7: As you climb through Gehennom with it, a mysterious force stops you 1 time in 4, and can send you up to 3 levels down.
      5.0.0: As you climb through Gehennom with it, a mysterious force stops you up to 1 time in 4, less often as it recurs, and can send you up to 3 levels down.
    - Worn or wielded, it sometimes feels warm within 12 squares of a magic portal, very warm within 8 and hot within 3.
  source: wizard.c amulet; pray.c dosacrifice; teleport.c level_tele; teleport.c scrolltele|tele; do.c goto_level; pickup.c in_container; allmain.c moveloop_core|moveloop

- about: cheap plastic imitation of the Amulet of Yendor
  games: core
  does: A worthless fake with no powers. Until identified, it is called the Amulet of Yendor, like the real one, but you cannot win with it.
  danger: Offering it on a high altar costs Luck, and angers the gods if you knew that it was fake.
  tell: It can be put in a container; the real Amulet cannot.
  notes:
    - The Wizard of Yendor's double may carry one, and the real Amulet turns into one in a bones file.
  source: pray.c dosacrifice; pickup.c in_container; wizard.c clonewiz; bones.c resetobjs

- about: amulet of change
  games: core
  does: Changes your sex when you put it on, then disintegrates. It does no other harm, and even a cursed one does not stick.
  danger: Wearing it changes your sex.
  risky: true
  tell: 'It identifies itself: "You are suddenly very feminine!", or masculine.'
  notes:
    - It is generated cursed 9 times in 10.
  source: mkobj.c mksobj_init|mksobj; do_wear.c Amulet_on

- about: amulet of drain resistance
  games: slashem
  does: Gives drain resistance while worn, which protects you from losing experience levels to vampires, wraiths and wands of draining.
  tell: Wearing it shows nothing.
  source: zap.c zapyourself; mhitu.c hitmu; do_wear.c Amulet_on

- about: amulet of ESP
  games: core
  does:
    3.4.3 3.6.7 5.0.0: "Gives telepathy while worn: you sense monsters with minds within 8 squares, and on the whole level while blind. Mindless monsters, such as zombies and golems, do not show."
    slashem: "Gives telepathy while worn: you sense monsters with minds within 6 squares, and on the whole level while blind. Mindless monsters, such as zombies and golems, do not show."
  tell: Wearing it shows nearby monsters through walls, but does not identify it.
  notes:
    - 5.0.0: Each other worn source of telepathy extends the range.
  source:
    3.4.3 3.6.7 slashem: display.c see_monsters; do_wear.c Amulet_on
    5.0.0: display.c see_monsters; worn.c recalc_telepat_range; do_wear.c Amulet_on

- about: amulet of flying
  games: 5.0.0 slashem
  does: Lets you fly while worn, over water, lava, pits and bear traps. Unlike levitation, you can still pick things up and go downstairs.
  danger: Taking it off over water or lava drops you in.
  tell:
    5.0.0: 'Wearing it identifies it: "You are now in flight."'
    slashem: 'Wearing it identifies it: "You feel like flying!"'
  source: do_wear.c Amulet_off; engrave.c can_reach_floor; do_wear.c Amulet_on

- about: amulet of guarding
  games: 5.0.0
  does: Improves your AC by 2 and adds 2 to your magic cancellation, up to MC3, while worn.
  tell: Wearing it identifies it.
  notes:
    - Its magic cancellation does not stack with a ring of protection's.
  source: do_wear.c find_ac; mhitu.c magic_negation; do_wear.c Amulet_on

- about: amulet of life saving
  games: core
  does:
    3.4.3 3.6.7 slashem: If you die while wearing it, you come back at full HP and it crumbles. You lose 1 Constitution. It does not save you from genociding yourself or from losing your brain to a mind flayer.
    5.0.0: If you die while wearing it, you come back with up to 50 HP plus about 5 a point of Constitution, and it crumbles. You lose 1 Constitution. It does not save you from self-genocide or losing your brain to a mind flayer.
  cursed: It works just the same.
  tell: Wearing it shows nothing. It identifies itself when it saves you, or a monster in sight.
  notes:
    - It must be worn, not just carried. You revive on the spot, still next to whatever killed you.
    - Living monsters wear it, and it saves them too.
  source:
    3.4.3: end.c done; end.c savelife; mon.c mlifesaver; mhitu.c hitmu
    3.6.7 5.0.0: end.c done; end.c savelife; mon.c mlifesaver; eat.c eat_brains
    slashem: end.c done; mon.c mlifesaver; mhitu.c hitmu

- about: amulet of magical breathing
  games: core
  does: You need no air while wearing it, so you cannot drown, even in an eel's grip, or choke to death on food, and stinking clouds do not harm you. Water still soaks your inventory.
  danger: Taking it off underwater can drown you.
  tell:
    3.4.3 3.6.7 slashem: Wearing it shows nothing.
    5.0.0: Wearing it shows nothing, unless you are in poison gas.
  source: do_wear.c Amulet_off; trap.c drown; eat.c choke; region.c inside_gas_cloud

- about: amulet of reflection
  games: core
  does: "Gives reflection while worn: rays such as death, sleep, fire and lightning, and dragon breath including disintegration, bounce off you, as does Medusa's gaze. It does not stop beams such as striking, or a touch of death."
  tell: Wearing it shows nothing. It identifies itself when something reflects from your medallion.
  notes:
    - Monsters wear it too.
    - slashem: It does not stop fireballs.
  source: muse.c ureflects; zap.c dobuzz|buzz; mhitu.c gazemu

- about: amulet of restful sleep
  games: core
  does: Puts you to sleep for 1 to 20 turns, every 1 to 100 turns, unless you have sleep resistance. It is usually cursed.
  danger: Wearing it puts you to sleep at random, and it is usually cursed.
  risky: true
  blessed:
    slashem: Putting it on asks how long you wish to sleep, from 1 to 500 turns, and you cannot refuse.
  tell: Nothing shows until "You fall asleep.", within about 100 turns.
  notes:
    - 5.0.0: While you sleep with it on, you heal 2 extra HP a turn.
    - It is generated cursed 9 times in 10.
  source:
    3.4.3 3.6.7 slashem: mkobj.c mksobj_init|mksobj; timeout.c nh_timeout; do_wear.c Amulet_on
    5.0.0: mkobj.c mksobj_init|mksobj; timeout.c nh_timeout; allmain.c regen_hp; do_wear.c Amulet_on

- about: amulet of strangulation
  games: core
  does: Strangles you to death within 6 turns of putting it on. Take it off at once; if it is cursed, as it usually is, pray or uncurse it.
  danger: Wearing it kills you within 6 turns, and it is usually cursed.
  risky: true
  tell: 'It identifies itself: "It constricts your throat!"'
  notes:
    - Strangulation is a major trouble, and a successful prayer destroys the amulet.
    - It is generated cursed 9 times in 10.
  source: mkobj.c mksobj_init|mksobj; timeout.c nh_timeout; pray.c fix_worst_trouble; do_wear.c Amulet_on

- about: amulet of unchanging
  games: core
  does: "Locks you in your current form while worn: you cannot be polymorphed, and a polymorph does not time out. Putting it on cures sliming."
  danger: If you drop to 0 HP while polymorphed, you die instead of changing back.
  tell: Wearing it shows nothing.
  source: polyself.c rehumanize; timeout.c nh_timeout; do_wear.c Amulet_on

- about: amulet versus poison
  games: core
  does: Gives poison resistance while worn, so that poisoned weapons, stings and poisonous corpses cannot kill you with their poison or drain your attributes. It does not stop food poisoning or illness.
  tell: Wearing it shows nothing.
  source:
    3.4.3 slashem: mon.c poisoned; do_wear.c Amulet_on
    3.6.7 5.0.0: attrib.c poisoned; do_wear.c Amulet_on

- about: amulet versus stone
  games: slashem
  does: Saves your life if you turn to stone while wearing it, at a cost of 1 Constitution. Each use takes it from blessed to uncursed to cursed to destroyed. It does not give stoning resistance.
  blessed: Saves you three times.
  cursed: Saves you once, then disintegrates.
  tell: Wearing it shows nothing. It identifies itself when it saves you.
  notes:
    - Putting it on also stops stoning that has begun.
  source: end.c done; trap.c uunstone; do_wear.c Amulet_on

- text:
    - You feel yourself speed up.
    - You feel yourself speed up a bit more.
  games: core
  means: 'Those are speed boots: you are very fast while you wear them. "A bit more" means that you already had intrinsic speed.'
  source: do_wear.c Boots_on

- text: You walk very quietly.
  games: core
  means: Those are elven boots, which give stealth.
  source:
    3.4.3 slashem: do_wear.c Boots_on
    3.6.7 5.0.0: do_wear.c toggle_stealth

- text: You float imperceptibly.
  games: 3.6.7 5.0.0
  means: Those are elven boots, which give stealth.
  source: do_wear.c toggle_stealth

- text: You move very quietly.
  games: 3.6.7 5.0.0
  means: That is a ring of stealth or an elven cloak.
  source: do_wear.c toggle_stealth

- text: You sure are noisy.
  games: core
  means:
    3.4.3 slashem: You lost stealth by taking off elven boots.
    3.6.7 5.0.0: You lost stealth by taking off elven boots, an elven cloak or a ring of stealth.
  source:
    3.4.3 slashem: do_wear.c Boots_off
    3.6.7 5.0.0: do_wear.c toggle_stealth

- text: You feel that monsters have difficulty pinpointing your location.
  games: 3.6.7 5.0.0
  means: You are displaced, so monsters may attack the wrong square. If you just put on a cloak, it is displacement.
  source: do_wear.c toggle_displacement

- text: You feel that monsters no longer have difficulty pinpointing your location.
  games: 3.6.7 5.0.0
  means: You are no longer displaced.
  source: do_wear.c toggle_displacement

- text:
    - Suddenly you cannot see yourself.
    - Suddenly you can see through yourself.
  games: core
  means: If you put on a cloak, it is invisibility. If you took off a ring, it was see invisible, and you are invisible.
  source: do_wear.c Cloak_on; do_wear.c Ring_off_or_gone

- text:
    - Suddenly you can see yourself.
    - Suddenly you can no longer see through yourself.
  games: core
  means: You are visible again, having taken off a cloak of invisibility.
  source: do_wear.c Cloak_off

- text:
    - You can see yourself!
    - You can no longer see through yourself!
  games: core
  means: The mummy wrapping makes you visible while you wear it, so that shopkeepers will let you in.
  source: do_wear.c Cloak_on

- text: '{item} fits very tightly.'
  games: core
  means: That is an oilskin cloak. Eels and other grabbers slip off it, though a cursed one can fail.
  source: do_wear.c Cloak_on

- text: This cloak feels a little itchy.
  games: slashem
  means: That is a poisonous cloak, harmless only because you resist poison.
  source: do_wear.c Cloak_on

- text: '{item} glows black for a moment.'
  games: core
  means: 'A helmet that you just put on cursed itself: a dunce cap or a helm of opposite alignment. The next line tells which.'
  source: do_wear.c Helmet_on

- text:
    - You feel like sitting in a corner.
    - You feel giddy.
  games: core
  means: 'That is a dunce cap, now cursed: your Intelligence and Wisdom are 6 while you wear it.'
  source: do_wear.c Helmet_on

- text: My brain hurts!
  games: core
  means: You put on a dunce cap or a helm of opposite alignment while hallucinating. It is now cursed; check your alignment.
  source: do_wear.c Helmet_on

- text: Your mind oscillates briefly.
  games: core
  means:
    3.4.3 3.6.7 slashem: That is a helm of opposite alignment, now cursed. You serve another god until it comes off, and lost your divine protection. Do not visit your Quest leader like this.
    5.0.0: That is a helm of opposite alignment, now cursed. You serve another god until it comes off, and lost your divine protection. Do not visit your Quest leader like this. It can summon Erinyes, and does on Astral.
  source:
    3.4.3 slashem: do_wear.c Helmet_on
    3.6.7 5.0.0: do_wear.c Helmet_on; attrib.c uchangealign

- text: Your mind oscillates wildly.
  games: 3.6.7 5.0.0
  means:
    3.6.7: That is a helm of opposite alignment, now cursed. You serve another god until it comes off, and lost your divine protection. Do not visit your Quest leader like this.
    5.0.0: That is a helm of opposite alignment, now cursed. You serve another god until it comes off, and lost your divine protection. Do not visit your Quest leader like this. It can summon Erinyes, and does on Astral.
  source: do_wear.c Helmet_on; attrib.c uchangealign

- text:
    - Your mind is back in sync with your body.
    - Your mind is much of a muchness.
  games: 3.6.7 5.0.0
  means: The helm of opposite alignment is off, and you have your own alignment again.
  source: attrib.c uchangealign

- text:
    - You are suddenly very feminine!
    - You are suddenly very masculine!
    - The amulet disintegrates!
    - You don't feel like yourself.
  games: core
  means: That was an amulet of change. It changes your sex, if your form allows, and is used up.
  source: do_wear.c Amulet_on

- text: You are now in flight.
  games: 5.0.0
  means: You can fly. If you just put on an amulet, it is flying.
  source: do_wear.c Amulet_on

- text: You feel like flying!
  games: slashem
  means: You can fly. If you just put on an amulet, it is flying.
  source: do_wear.c Amulet_on

- text: You are no longer bothered by the poison gas.
  games: 5.0.0
  means: That is an amulet of magical breathing.
  source: do_wear.c Amulet_on

- text: How many moves do you wish to sleep for? [1-500]
  games: slashem
  means: That is a blessed amulet of restful sleep. You must sleep at least 1 turn.
  source: do_wear.c Amulet_on

- text: Suddenly you are transparent, but there!
  games: core
  means: That is a ring of see invisible, and you are invisible.
  source: do_wear.c Ring_on

- text:
    - You can't.  It is cursed.
    - You can't.  They are cursed.
  games: core
  means: The item is cursed and will not come off. Use remove curse or holy water. A successful prayer only sometimes uncurses it; a nymph may also steal it.
  source: do_wear.c cursed

- text: Despite your slippery {body}, you can't.
  games: 3.6.7 5.0.0
  means: Grease does not get a cursed weapon or ring off. Uncurse it.
  source: do_wear.c cursed

- text:
    - '{item} welds itself to your hand!'
    - '{item} welds itself to your hands!'
    - '{item} weld themselves to your hand!'
    - '{item} weld themselves to your hands!'
  games: core
  means: The weapon is cursed, and you cannot let go of it. Remove curse, holy water or a noncursed enchant weapon frees it, and prayer may.
  source: wield.c ready_weapon

- text:
    - '{item} welds itself to your dominant right hand!'
    - '{item} welds itself to your dominant left hand!'
  games: 5.0.0
  means: The weapon is cursed, and you cannot let go of it. Remove curse, holy water or a noncursed enchant weapon frees it, and prayer may.
  source: wield.c ready_weapon

- text:
    - Your {item} is welded to your hand!
    - Your {item} is welded to your hands!
    - Your {item} are welded to your hand!
    - Your {item} are welded to your hands!
  games: core
  means: Your weapon is cursed, so you cannot drop or swap it. Remove curse, holy water or a noncursed enchant weapon frees it, and prayer may.
  source: wield.c weldmsg

- text:
    - '{item} begins to shine brilliantly!'
    - '{item} begins to shine brightly!'
    - '{item} begins to shine dimly!'
  games: 3.6.7 5.0.0
  means:
    3.6.7: That is Sunsword, which gives light while in use. Sunsword shines brilliantly if blessed, brightly if uncursed, dimly if cursed.
    5.0.0: That is Sunsword, or gold dragon armor, which gives light while in use. Sunsword shines brilliantly if blessed, brightly if uncursed, dimly if cursed.
  source: wield.c ready_weapon; light.c arti_light_description

- text: '{item} begins to glow brilliantly!'
  games: 3.4.3 slashem
  means: That is Sunsword, which gives light while in use.
  source: wield.c ready_weapon

- text: '{item} resists being held second to another weapon!'
  games: vanilla
  means: An artifact cannot be your second weapon. Wield it as the main one.
  source: wield.c can_twoweapon

- text:
    - Your left hand spasms and drops {item}!
    - '{item} evades your grasp and drops from your left hand!'
  games: 5.0.0
  means: Your second weapon is cursed, so you drop it instead of fighting with two.
  source: wield.c drop_uswapwep

- text: You are blasted by {item} power!
  games: core
  means:
    vanilla: 'The artifact opposes you: wrong alignment, a negative alignment record, another role''s, or it slays your kind. It does 4d10 if intelligent, else 4d4 (half with magic resistance), and can again at each touch.'
    slashem: 'The artifact opposes you: wrong alignment, a negative alignment record, another role''s, or it slays your kind. It does 8d10 if intelligent, else 8d6 (6 dice with magic resistance), and can again at each touch.'
  source: artifact.c touch_artifact

- text:
    - '{item} evades your grasp!'
    - '{item} evade your grasp!'
  games: core
  means: 'You cannot use this intelligent artifact: it is another role''s, and your alignment is wrong or your record negative. Each try blasts you.'
  source: artifact.c touch_artifact

- text: '{item} is beyond your control!'
  games: 3.6.7 5.0.0
  means: 'You cannot use this intelligent artifact: it is another role''s, and your alignment is wrong or your record negative. Each try blasts you.'
  source: artifact.c touch_artifact

- text:
    - You can't handle {item}!
    - You can't handle {item} anymore!
  games: 3.6.7 5.0.0
  means: It is silver and your form hates silver, or it is an artifact that slays your kind. Touching it hurts, and you cannot wear or wield it.
  source: artifact.c retouch_object

- text:
    - You feel that {item} is ignoring you.
    - You feel that {item} are ignoring you.
  games: core
  means: You invoked the artifact too soon, and the wait just grew by 3 to 30 turns. It needs about 100 turns between uses, sometimes far more.
  source:
    3.4.3 3.6.7 slashem: artifact.c arti_invoke
    5.0.0: artifact.c arti_invoke_cost

- text: You feel a surge of power, but nothing seems to happen.
  games: core
  means: 'The invocation had nothing to do: you already have that property, or need no healing or energy.'
  source:
    3.4.3 3.6.7 slashem: artifact.c arti_invoke
    5.0.0: artifact.c nothing_special

- text: You feel re-energized.
  games: core
  means: Invoking the artifact restored some of your energy.
  source:
    3.4.3 3.6.7 slashem: artifact.c arti_invoke
    5.0.0: artifact.c invoke_energy_boost

- text: You feel like a rabble-rouser.
  games: core
  means: Invoking the artifact turned conflict on, which also turns pets and peacefuls on you. Invoke it again to stop.
  source: artifact.c arti_invoke

- text: You feel the tension decrease around you.
  games: core
  means: Invoking the artifact turned conflict off.
  source: artifact.c arti_invoke

- text:
    - Your body takes on a strange transparency...
    - Your body takes on a normal transparency...
  games: core
  means: Invoking the artifact made you invisible. Invoke it again to stop.
  source: artifact.c arti_invoke

- text: Your body seems to unfade...
  games: core
  means: 'You are visible again: you took off a ring of invisibility, or invoked an artifact''s invisibility off.'
  source: artifact.c arti_invoke; do_wear.c Ring_off_or_gone

- text:
    - You are surrounded by a shimmering sphere!
    - You feel weightless for a moment.
  games: core
  means: The artifact's portal is taking you to the dungeon branch that you chose.
  source:
    3.4.3 3.6.7 slashem: artifact.c arti_invoke
    5.0.0: artifact.c invoke_create_portal

- text:
    - '{item} gleams light blue!'
    - '{item} gleams light blue.'
    - '{item} gleams red!'
    - '{item} gleams red.'
  games: 3.6.7 5.0.0
  means: Sting or Orcrist warns of orcs on this level (Grimtooth, in red, of elves). It flickers for 1 to 4, glimmers for 5 to 12 and gleams for more; blind, you feel it quiver.
  source: artifact.c Sting_effects; artifact.c glow_verbs

- text: The magic-absorbing blade cancels {monster}!
  games: core
  means: 'Magicbane cancelled it, unless it resists: it loses most special attacks.'
  source: artifact.c Mb_hit

- text: The magic-absorbing blade scares {monster}!
  games: core
  means: Magicbane made it flee for a few turns, unless it resists.
  source: artifact.c Mb_hit

- text: The magic-absorbing blade stuns {monster}!
  games: core
  means: Magicbane stunned it, and did a little extra damage.
  source: artifact.c Mb_hit

- text:
    - The magic-absorbing blade probes {monster}!
    - The probe is insightful.
  games: core
  means: Magicbane did a little extra damage, and may show the monster's HP and inventory.
  source: artifact.c Mb_hit

- text: You absorb magical energy!
  games: core
  means: Magicbane cancelled a spellcaster, and you gained 1 energy and 1 maximum energy.
  source: artifact.c Mb_hit

- text: The Eye looks around with its icy gaze!
  games: slashem
  means: Invoking the Eye of the Beholder hurts living monsters in view, and costs 3 Luck and 3 alignment. At base Luck below -9, it kills you.
  source: artifact.c arti_invoke

- text: Creatures from the grave surround you!
  games: slashem
  means: Invoking the Hand of Vecna summons 4 to 7 tame undead, and costs 3 Luck and 3 alignment.
  source: artifact.c arti_invoke

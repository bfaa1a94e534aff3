- text: You be chillin'.
  games: core
  means: You gained fire resistance from what you ate. This is the hallucinating form of "You feel a momentary chill."
  source: eat.c givit

- text: You feel totally together, man.
  games: core
  means: You gained disintegration resistance from what you ate. This is the hallucinating form of "You feel very firm."
  source: eat.c givit

- text: You feel grounded in reality.
  games: core
  means: You gained shock resistance from what you ate. You are still hallucinating.
  source: eat.c givit

- text: You feel especially healthy.
  games: core
  means: You gained intrinsic poison resistance from what you ate, while an item or your form already gave it. It now stays without them.
  source: eat.c givit

- text: You feel diffuse.
  games: core
  means: You gained teleportitis from what you ate, and will teleport at random now and then. This is the hallucinating form of "You feel very jumpy."
  source: eat.c givit

- text: You feel centered in your personal space.
  games: core
  means: You gained teleport control from what you ate. This is the hallucinating form of "You feel in control of yourself."
  source: eat.c givit

- text: You feel in touch with the cosmos.
  games: core
  means: You gained telepathy from what you ate, and sense monsters with minds while blind. This is the hallucinating form of "You feel a strange mental acuity."
  source: eat.c givit

- text: You feel secure from flashbacks.
  games: 5.0.0
  means: You gained acid resistance from what you ate, for only 3 to 18 turns.
  source: eat.c givit

- text: You feel unusually limber.
  games: 5.0.0
  means: You gained stoning resistance from what you ate, for only 3 to 18 turns.
  source: eat.c givit

- text: You feel hidden!
  games: core
  means: You ate a stalker while invisible, and gained permanent invisibility and see invisible. It also stuns you for 60 turns.
  source: eat.c cpostfx

- text: You feel quick!
  games: core
  means: You gained intrinsic speed by gaining an experience level. It goes if you are drained below that level.
  source: attrib.c adjabil

- text: You feel stealthy!
  games: core
  means: You gained stealth, so you do not wake sleeping monsters by walking near, by gaining an experience level. It goes if you are drained below that level.
  source: attrib.c adjabil

- text: You feel perceptive!
  games: core
  means: You gained automatic searching by gaining an experience level. It goes if you are drained below that level.
  source: attrib.c adjabil

- text: You feel sensitive!
  games: core
  means:
    vanilla: You gained warning, which shows dangerous monsters nearby as numbers, by gaining an experience level. It goes if you are drained below that level.
    slashem: You gained warning, which shows dangerous monsters nearby as numbers, by gaining an experience level. It goes if you are drained below that level. A Necromancer gains warning of undead instead.
  source: attrib.c adjabil

- text: You feel cool!
  games: core
  means: You gained fire resistance by gaining an experience level. It goes if you are drained below that level.
  source: attrib.c adjabil

- text: You feel warm!
  games: core
  means: You gained cold resistance by gaining an experience level. It goes if you are drained below that level.
  source: attrib.c adjabil

- text: You feel insulated!
  games: vanilla
  means: You gained shock resistance, as a Monk of level 15. It goes if you are drained below that level.
  source: attrib.c adjabil

- text: You feel controlled!
  games: core
  means: You gained teleport control, as a Wizard or Monk of level 17. It goes if you are drained below that level.
  source: attrib.c adjabil

- text: You feel hardy!
  games: core
  means:
    vanilla: You gained poison resistance, as a Tourist of level 20. It goes if you are drained below that level.
    slashem: You gained poison resistance, as a Tourist of level 20 or an Undead Slayer of level 9. It goes if you are drained below that level.
  source: attrib.c adjabil

- text: You feel healthy!
  games: core
  means: You gained poison resistance, as a Monk of level 3. It goes if you are drained below that level.
  source: attrib.c adjabil

- text: You feel awake!
  games: core
  means: You gained sleep resistance, as an elf of level 4. It goes if you are drained below that level.
  source: attrib.c adjabil

- text: You feel ready to swim!
  games: slashem
  means: You gained swimming, as a Yeoman of level 15.
  source: attrib.c adjabil

- text: You feel your choices improve!
  games: slashem
  means: You gained polymorph control, as a doppelganger of level 9.
  source: attrib.c adjabil

- text: You feel slow!
  games: core
  means: You lost intrinsic speed, because you fell below the experience level that gave it. It returns with the level.
  source: attrib.c adjabil

- text: You feel less stealthy!
  games: core
  means: You lost stealth, because you fell below the experience level that gave it. It returns with the level.
  source: attrib.c adjabil

- text:
    - You feel less perceptive!
    - You feel unaware!
  games: core
  means: You lost automatic searching, because you fell below the experience level that gave it. It returns with the level.
  source: attrib.c adjabil

- text: You feel less sensitive!
  games: core
  means: You lost warning, because you fell below the experience level that gave it. It returns with the level.
  source: attrib.c adjabil

- text: You feel warmer!
  games: core
  means: You lost fire resistance, because you fell below the experience level that gave it. It returns with the level.
  source: attrib.c adjabil

- text: You feel cooler!
  games: core
  means: You lost cold resistance, because you fell below the experience level that gave it. It returns with the level.
  source: attrib.c adjabil

- text: You feel conductive!
  games: vanilla
  means: You lost shock resistance, because you fell below the experience level that gave it. It returns with the level.
  source: attrib.c adjabil

- text: You feel uncontrolled!
  games: core
  means: You lost teleport control, because you fell below the experience level that gave it. It returns with the level.
  source: attrib.c adjabil

- text:
    - You feel less hardy!
    - You feel less healthy!
  games: core
  means: You lost poison resistance, because you fell below the experience level that gave it. It returns with the level.
  source: attrib.c adjabil

- text: You feel tired!
  games: core
  means: You lost an elf's sleep resistance, because you fell below the experience level that gave it. It returns with the level.
  source: attrib.c adjabil

- text: You feel afraid of the water!
  games: slashem
  means: You lost swimming, because you fell below the experience level that gave it. It returns with the level.
  source: attrib.c adjabil

- text: You feel choiceless!
  games: slashem
  means: You lost polymorph control, because you fell below the experience level that gave it. It returns with the level.
  source: attrib.c adjabil

- text: You feel paranoid.
  games: core
  means:
    3.4.3 slashem: You lost intrinsic invisibility, to a gremlin at night.
    3.6.7: You lost intrinsic invisibility, to a gremlin at night or a disenchanter's corpse.
    5.0.0: You lost intrinsic invisibility, to a gremlin at night, a disenchanter's corpse, Vlad's throne or an angry god.
  source: sit.c attrcurse

- text:
    - You thought you saw something!
    - You tawt you taw a puttie tat!
  games: core
  means:
    3.4.3 slashem: You lost intrinsic see invisible, to a gremlin at night.
    3.6.7: You lost intrinsic see invisible, to a gremlin at night or a disenchanter's corpse.
    5.0.0: You lost intrinsic see invisible, to a gremlin at night, a disenchanter's corpse, Vlad's throne or an angry god.
  source: sit.c attrcurse

- text: You feel clumsy.
  games: core
  means:
    3.4.3 slashem: You lost intrinsic stealth, to a gremlin at night.
    3.6.7: You lost intrinsic stealth, to a gremlin at night or a disenchanter's corpse.
    5.0.0: You lost intrinsic stealth, to a gremlin at night, a disenchanter's corpse, Vlad's throne or an angry god.
  source: sit.c attrcurse

- text: You feel vulnerable.
  games: core
  means:
    3.4.3 slashem: You lost intrinsic protection, to a gremlin at night.
    3.6.7: You lost intrinsic protection, to a gremlin at night or a disenchanter's corpse.
    5.0.0: You lost intrinsic protection, to a gremlin at night, a disenchanter's corpse, Vlad's throne or an angry god.
  source: sit.c attrcurse

- text: You feel less attractive.
  games: core
  means:
    3.4.3 slashem: You lost intrinsic aggravate monster, to a gremlin at night. That is good, and Charisma is unchanged.
    3.6.7: You lost intrinsic aggravate monster, to a gremlin at night or a disenchanter's corpse. That is good, and Charisma is unchanged.
    5.0.0: You lost intrinsic aggravate monster, to a gremlin at night, a disenchanter's corpse, Vlad's throne or an angry god. That is good, and Charisma is unchanged.
  source: sit.c attrcurse

- text: You slow down.
  games: core
  means:
    3.4.3 3.6.7 slashem: You lost intrinsic speed for good, and any temporary speed, to a slowing attack (such as a skeleton's or shade's touch) or slow monster. A wand of speed monster gives it back. This is not stoning.
    5.0.0: You lost intrinsic speed for good, and any temporary speed, to a slowing attack (such as a skeleton's or shade's touch) or slow monster. A non-cursed potion of speed gives it back. This is not stoning. It also shows as blue dragon armor comes off.
  source: mhitu.c u_slow_down

- text: Your quickness feels less natural.
  games: core
  means: You lost intrinsic speed to a slowing attack or slow monster, but an item such as speed boots still keeps you fast.
  source: mhitu.c u_slow_down

- text: Your quickness feels very natural.
  games: 5.0.0
  means: You gained intrinsic speed for good, from a non-cursed potion of speed.
  source: potion.c peffect_speed

- text:
    - You speed up.
    - Your quickness feels more natural.
  games: 3.4.3 3.6.7 slashem
  means: You gained intrinsic speed from a wand of speed monster.
  source: zap.c zapyourself

- text: You feel strong!
  games: core
  means:
    3.4.3 slashem: Your Strength rose by 1, as from exercise or gain ability.
    3.6.7 5.0.0: Your Strength rose by 1, as from exercise, gain ability, a giant's corpse or royal jelly.
  source: attrib.c adjattrib

- text: You feel smart!
  games: core
  means: Your Intelligence rose by 1, as from gain ability or a mind flayer's corpse.
  source: attrib.c adjattrib

- text: You feel wise!
  games: core
  means: Your Wisdom rose by 1, as from exercise or gain ability.
  source: attrib.c adjattrib

- text: You feel agile!
  games: core
  means: Your Dexterity rose by 1, as from exercise or gain ability.
  source: attrib.c adjattrib

- text: You feel tough!
  games: core
  means: Your Constitution rose by 1, as from exercise or gain ability.
  source: attrib.c adjattrib

- text: You feel charismatic!
  games: core
  means: Your Charisma rose by 1, as from gain ability.
  source: attrib.c adjattrib

- text: You feel weak!
  games: core
  means: Your Strength fell by 1, as from abuse of it. This is not hunger.
  source: attrib.c adjattrib

- text: You feel stupid!
  games: core
  means: Your Intelligence fell by 1, most often to a mind flayer. Its bite at Intelligence 3 kills. Restore ability brings it back.
  source: attrib.c adjattrib

- text: You feel foolish!
  games: core
  means: Your Wisdom fell by 1, as from abuse of it, an angry god or a foocubus.
  source: attrib.c adjattrib

- text: You feel clumsy!
  games: core
  means: "Your Dexterity fell by 1, as from abuse of it: being Satiated, stunned, fumbling or on wounded legs."
  source: attrib.c adjattrib

- text: You feel fragile!
  games: core
  means: Your Constitution fell by 1, as from abuse of it or a foocubus.
  source: attrib.c adjattrib

- text: You feel repulsive!
  games: core
  means: Your Charisma fell by 1.
  source: attrib.c adjattrib

- text: You feel very strong!
  games: core
  means: Your Strength rose by more than 1.
  source: attrib.c adjattrib

- text: You feel very smart!
  games: core
  means: Your Intelligence rose by more than 1.
  source: attrib.c adjattrib

- text: You feel very wise!
  games: core
  means: Your Wisdom rose by more than 1.
  source: attrib.c adjattrib

- text: You feel very agile!
  games: core
  means: Your Dexterity rose by more than 1.
  source: attrib.c adjattrib

- text: You feel very tough!
  games: core
  means: Your Constitution rose by more than 1.
  source: attrib.c adjattrib

- text: You feel very charismatic!
  games: core
  means: Your Charisma rose by more than 1.
  source: attrib.c adjattrib

- text: You feel very weak!
  games: core
  means: Your Strength fell by more than 1. Restore ability brings it back. This is not hunger.
  source: attrib.c adjattrib

- text: You feel very stupid!
  games: core
  means: Your Intelligence fell by more than 1, most often to a mind flayer. Its bite at Intelligence 3 kills. Restore ability brings it back.
  source: attrib.c adjattrib

- text: You feel very foolish!
  games: core
  means: Your Wisdom fell by more than 1. Restore ability brings it back.
  source: attrib.c adjattrib

- text: You feel very clumsy!
  games: core
  means: Your Dexterity fell by more than 1. Restore ability brings it back.
  source: attrib.c adjattrib

- text: You feel very fragile!
  games: core
  means: Your Constitution fell by more than 1. Restore ability brings it back.
  source: attrib.c adjattrib

- text: You feel very repulsive!
  games: core
  means: Your Charisma fell by more than 1. Restore ability brings it back.
  source: attrib.c adjattrib

- text:
    - You're already as strong as you can get.
    - You're already as smart as you can get.
    - You're already as wise as you can get.
    - You're already as agile as you can get.
    - You're already as tough as you can get.
    - You're already as charismatic as you can get.
  games: core
  means: That attribute would have risen, but it is at the maximum for your race.
  source: attrib.c adjattrib

- text:
    - You're already as weak as you can get.
    - You're already as foolish as you can get.
    - You're already as clumsy as you can get.
    - You're already as fragile as you can get.
    - You're already as repulsive as you can get.
  games: core
  means: That attribute would have fallen, but it is at its minimum of 3.
  source: attrib.c adjattrib

- text: You're already as stupid as you can get.
  games: core
  urgent: true
  means: Your Intelligence is at its minimum of 3, so a mind flayer's next bite kills you, even through life saving. Get away from it now.
  source:
    3.4.3 slashem: attrib.c adjattrib; mhitu.c hitmu
    3.6.7 5.0.0: attrib.c adjattrib; eat.c eat_brains

- text: You're currently as {any} as you can get.
  games: 3.6.7 5.0.0
  means: "That attribute did not change: it is at its limit, though something you wear is shifting the figure shown."
  source: attrib.c adjattrib

- text:
    - Your innate strength has improved.
    - Your innate strength has declined.
    - Your innate intelligence has improved.
    - Your innate intelligence has declined.
    - Your innate wisdom has improved.
    - Your innate wisdom has declined.
    - Your innate dexterity has improved.
    - Your innate dexterity has declined.
    - Your innate constitution has improved.
    - Your innate constitution has declined.
    - Your innate charisma has improved.
    - Your innate charisma has declined.
  games: 3.6.7 5.0.0
  means: The attribute's base value changed, but the figure shown did not, as an item (such as gauntlets of power) or a limit fixes it.
  source: attrib.c adjattrib

- text: Your cap constricts briefly, then relaxes again.
  games: core
  means: Your hat is a dunce cap, and it blocked a change to your Intelligence or Wisdom.
  source: attrib.c adjattrib

- text: You must have been exercising diligently.
  games: 3.6.7 5.0.0
  means: Exercise raised your Strength by 1. Pushing boulders and being Stressed or Strained exercise it, up to 18.
  source: attrib.c exerchk; attrib.c exertext; attrib.c exerper

- text: You must have been exercising.
  games: 3.4.3 slashem
  means: Exercise raised your Strength by 1. Pushing boulders and being Stressed or Strained exercise it, up to 18.
  source: attrib.c exerchk; attrib.c exerper

- text: You haven't been exercising properly.
  games: 3.6.7 5.0.0
  means: Abuse lowered your Strength by 1. Being Weak from hunger, crushed or burned by acid abuses it.
  source: attrib.c exerchk; attrib.c exertext; attrib.c exerper

- text: You must have been abusing your body.
  games: 3.4.3 slashem
  means: Abuse lowered your Strength by 1. Being Weak from hunger, crushed or burned by acid abuses it.
  source: attrib.c exerchk; attrib.c exerper

- text: You must have been very observant.
  games: core
  means: Exercise raised your Wisdom by 1. Finding hidden things and identifying items by use exercise it, up to 18.
  source:
    3.4.3 slashem: attrib.c exerchk; attrib.c exerper
    3.6.7 5.0.0: attrib.c exerchk; attrib.c exertext; attrib.c exerper

- text: You haven't been paying attention.
  games: core
  means: Abuse lowered your Wisdom by 1. Being confused or hallucinating abuses it.
  source:
    3.4.3 slashem: attrib.c exerchk; attrib.c exerper
    3.6.7 5.0.0: attrib.c exerchk; attrib.c exertext; attrib.c exerper

- text: You must have been working on your reflexes.
  games: core
  means: Exercise raised your Dexterity by 1. Landing hits and picking locks exercise it, up to 18.
  source:
    3.4.3 slashem: attrib.c exerchk; attrib.c exerper
    3.6.7 5.0.0: attrib.c exerchk; attrib.c exertext; attrib.c exerper

- text: You haven't been working on reflexes lately.
  games: core
  means: Abuse lowered your Dexterity by 1. Being Satiated, Strained, stunned, fumbling or on wounded legs abuses it.
  source:
    3.4.3 slashem: attrib.c exerchk; attrib.c exerper
    3.6.7 5.0.0: attrib.c exerchk; attrib.c exertext; attrib.c exerper

- text: You must have been leading a healthy life-style.
  games: 3.6.7 5.0.0
  means: Exercise raised your Constitution by 1. Being neither Hungry nor Satiated exercises it, up to 18.
  source: attrib.c exerchk; attrib.c exertext; attrib.c exerper

- text: You must be leading a healthy life-style.
  games: 3.4.3 slashem
  means: Exercise raised your Constitution by 1. Being neither Hungry nor Satiated exercises it, up to 18.
  source: attrib.c exerchk; attrib.c exerper

- text: You haven't been watching your health.
  games: core
  means: Abuse lowered your Constitution by 1. Being sick, nauseated, Fainting or Overtaxed abuses it.
  source:
    3.4.3 slashem: attrib.c exerchk; attrib.c exerper
    3.6.7 5.0.0: attrib.c exerchk; attrib.c exertext; attrib.c exerper

- text:
    - You feel weaker!
    - You feel weaker.
  games: core
  means:
    3.4.3 3.6.7 slashem: Poison lowered your Strength. Restore ability or a unicorn horn brings it back, and poison resistance prevents it.
    5.0.0: Poison lowered your Strength. Restore ability brings it back, and poison resistance prevents it.
  source:
    3.4.3 slashem: mon.c poisontell; mon.c poisoned
    3.6.7 5.0.0: attrib.c poisontell; attrib.c poisoned

- text: You feel innately weaker!
  games: 3.6.7 5.0.0
  means:
    3.6.7: Poison lowered your Strength. Restore ability or a unicorn horn brings it back, and poison resistance prevents it.
    5.0.0: Poison lowered your Strength. Restore ability brings it back, and poison resistance prevents it.
  source: attrib.c poisontell; attrib.c poisoned

- text: Your brain is on fire!
  games: core
  means: A spellcaster's psi bolt hit you for 6 to 10 damage, which magic resistance halves. Only if it follows a poisoning did it lower your Intelligence.
  source:
    3.4.3 slashem: mon.c poisontell; mcastu.c cast_wizard_spell
    3.6.7: attrib.c poisontell; mcastu.c cast_wizard_spell
    5.0.0: attrib.c poisontell; mcastu.c mcast_psi_bolt

- text:
    - Your judgement is impaired!
    - Your judgement is impaired.
  games: 3.6.7 5.0.0
  means:
    3.6.7: Poison lowered your Wisdom. Restore ability or a unicorn horn brings it back, and poison resistance prevents it.
    5.0.0: Poison lowered your Wisdom. Restore ability brings it back, and poison resistance prevents it.
  source: attrib.c poisontell; attrib.c poisoned

- text:
    - Your judgement is impaired!
    - Your judgement is impaired.
  games: 3.4.3 slashem
  means: Poison lowered your Wisdom. Restore ability or a unicorn horn brings it back, and poison resistance prevents it.
  source: mon.c poisontell; mon.c poisoned

- text:
    - Your muscles won't obey you!
    - Your muscles won't obey you.
  games: 3.6.7 5.0.0
  means:
    3.6.7: Poison lowered your Dexterity, as a quasit's does. Restore ability or a unicorn horn brings it back, and poison resistance prevents it.
    5.0.0: Poison lowered your Dexterity, as a quasit's does. Restore ability brings it back, and poison resistance prevents it.
  source: attrib.c poisontell; attrib.c poisoned

- text:
    - Your muscles won't obey you!
    - Your muscles won't obey you.
  games: 3.4.3 slashem
  means: Poison lowered your Dexterity, as a quasit's does. Restore ability or a unicorn horn brings it back, and poison resistance prevents it.
  source: mon.c poisontell; mon.c poisoned

- text: You feel very sick!
  games: core
  means:
    3.4.3 3.6.7 slashem: Poison lowered your Constitution, as a rabid rat's does. This is not food poisoning. Restore ability or a unicorn horn brings it back, and poison resistance prevents it.
    5.0.0: Poison lowered your Constitution, as a rabid rat's does. This is not food poisoning. Restore ability brings it back, and poison resistance prevents it.
  source:
    3.4.3 slashem: mon.c poisontell; mon.c poisoned
    3.6.7 5.0.0: attrib.c poisontell; attrib.c poisoned

- text: You feel sick inside!
  games: 3.6.7 5.0.0
  means:
    3.6.7: Poison lowered your Constitution, as a rabid rat's does. This is not food poisoning. Restore ability or a unicorn horn brings it back, and poison resistance prevents it.
    5.0.0: Poison lowered your Constitution, as a rabid rat's does. This is not food poisoning. Restore ability brings it back, and poison resistance prevents it.
  source: attrib.c poisontell; attrib.c poisoned

- text:
    - You break out in hives!
    - You break out in hives.
  games: core
  means:
    3.4.3 3.6.7 slashem: Poison lowered your Charisma. Restore ability or a unicorn horn brings it back, and poison resistance prevents it.
    5.0.0: Poison lowered your Charisma. Restore ability brings it back, and poison resistance prevents it.
  source:
    3.4.3 slashem: mon.c poisontell; mon.c poisoned
    3.6.7 5.0.0: attrib.c poisontell; attrib.c poisoned

- text: You feel more confident in your weapon skills.
  games: core
  means: "You have the practice and the skill slots to advance a weapon skill. Use #enhance; it does not rise by itself."
  source: weapon.c give_may_advance_msg

- text: You feel more confident in your spell casting skills.
  games: core
  means: "You have the practice and the skill slots to advance a spell school. Use #enhance; it does not rise by itself."
  source: weapon.c give_may_advance_msg

- text: You feel more confident in your fighting skills.
  games: core
  means: "You can advance bare hands, martial arts, two-weapon combat or riding. Use #enhance; it does not rise by itself."
  source: weapon.c give_may_advance_msg

- text: You feel more confident in your skills.
  games: core
  means: "You can now advance a skill that you have practiced, usually because a new level gave you a skill slot. Use #enhance."
  source: weapon.c give_may_advance_msg; weapon.c add_weapon_skill

- text: You feel you could be more dangerous!
  games: core
  means: "You can advance another skill right now. Use #enhance again."
  source: weapon.c enhance_weapon_skill

- text: You are now more skilled in {any}.
  games: core
  means: "You advanced that skill one step with #enhance, and your role can take it further."
  source: weapon.c skill_advance

- text: You are now most skilled in {any}.
  games: core
  means: You advanced that skill to the highest level that you can reach in it.
  source: weapon.c skill_advance

- text:
    - You forget your training in {any}.
    - You forget some of your training in {any}.
  games: 5.0.0
  means: "Amnesia, as from a mind flayer, lowered that skill. You get the skill slots back, and can practice and #enhance it again."
  source: weapon.c drain_weapon_skill

- text: You are unlucky.
  games: core
  means: Your Luck is -1 to -4, counting any luckstone. Do not pray while it is negative.
  source:
    3.4.3 slashem: cmd.c enlightenment
    3.6.7: cmd.c attributes_enlightenment
    5.0.0: insight.c attributes_enlightenment

- text: You are very unlucky.
  games: core
  means: Your Luck is -5 to -9, counting any luckstone. Do not pray while it is negative.
  source:
    3.4.3 slashem: cmd.c enlightenment
    3.6.7: cmd.c attributes_enlightenment
    5.0.0: insight.c attributes_enlightenment

- text: You are extremely unlucky.
  games: core
  means: Your Luck is -10 or less, counting any luckstone. Do not pray while it is negative.
  source:
    3.4.3 slashem: cmd.c enlightenment
    3.6.7: cmd.c attributes_enlightenment
    5.0.0: insight.c attributes_enlightenment

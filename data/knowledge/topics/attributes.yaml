- title: What Strength does
  games: core
  lead: Strength adds to your melee damage and chance to hit, and with Constitution sets how much you can carry. It also helps to force and kick doors open.
  facts:
    - vanilla: Damage is +1 at 16, +2 at 18, +3 from 18/01, +4 from 18/76, +5 from 18/91 and +6 from 18/**.
      slashem: Damage is +1 at 16, +2 at 18, +3 from 18/01 and +4 at 18/**, and more above that.
  asks:
    - what does strength do
    - what is strength good for
    - what does strength affect
    - how much damage bonus does strength give
    - does strength matter
  source: weapon.c dbon; weapon.c abon; hack.c weight_cap; dokick.c dokick

- title: What Dexterity does
  games: core
  lead:
    vanilla: Dexterity adds 1 to your chance to hit for each point above 14, and takes some off below 8. It also helps with throwing, aiming spells, picking locks, disarming boxes and kicking. It does not change AC.
    slashem: Dexterity improves AC by 1 for each point from 15 to 20, and adds to your chance to hit from 15. It also helps with throwing, aiming spells, picking locks, disarming boxes and kicking.
  asks:
    - what does dexterity do
    - what is dexterity good for
    - what does dexterity affect
    - does dexterity improve ac
    - does dexterity matter
  source: weapon.c abon; dothrow.c thitmonst; zap.c spell_hit_bonus; lock.c pick_lock; trap.c untrap|disarm_box; dokick.c kickdmg; do_wear.c find_ac

- title: What Constitution does
  games: core
  lead: "Constitution adds to the HP that you gain with each level: +1 at 15, +2 at 17, +3 at 18 and +4 above, or less at 6 and under. It also helps you to heal, and with Strength sets how much you can carry."
  asks:
    - what does constitution do
    - what is constitution good for
    - what does constitution affect
    - does constitution give more hp
    - does constitution matter
  source: attrib.c newhp; allmain.c regen_hp|moveloop; hack.c weight_cap

- title: What Intelligence does
  games: core
  lead: Intelligence helps you to read spellbooks, adds to spell damage, speeds the return of energy, and lowers spell failure for roles that cast with it, such as Wizards. It also helps with crystal balls and foocubi.
  facts:
    - A Wizard's spells cost half the nutrition at 15, a quarter at 16 and none from 17.
  asks:
    - what does intelligence do
    - what is intelligence good for
    - what does intelligence affect
    - does intelligence matter
  source: spell.c study_book; spell.c percent_success; spell.c spelleffects|spelleffects_check; zap.c spell_damage_bonus; allmain.c regen_pw|moveloop; detect.c use_crystal_ball; mhitu.c doseduce

- title: What Wisdom does
  games: core
  lead: Wisdom adds to the energy that you gain with each level, and speeds its return. It lowers spell failure for roles that cast with it, such as Priests, Healers, Monks, Knights and Valkyries. It does not affect prayer.
  asks:
    - what does wisdom do
    - what is wisdom good for
    - what does wisdom affect
    - does wisdom matter
  source: exper.c newpw|pluslvl; allmain.c regen_pw|moveloop; spell.c percent_success; role.c roles; pray.c can_pray

- title: What Charisma does
  games: core
  lead: Charisma lowers what you pay in shops, and betters your odds with a foocubus. It also helps you to saddle a steed.
  facts:
    - 3.6.7 5.0.0: It makes a new pet keener to fetch, and a demon lord likelier to take a bribe that falls short.
    - 5.0.0: It makes conflict take hold more often.
  asks:
    - what does charisma do
    - what is charisma good for
    - what does charisma affect
    - does charisma matter
    - is charisma useless
  source:
    3.4.3 slashem: shk.c get_cost; mhitu.c doseduce; steed.c use_saddle
    3.6.7: shk.c get_cost; mhitu.c doseduce; steed.c use_saddle; dog.c initedog; minion.c demon_talk
    5.0.0: shk.c get_cost; mhitu.c doseduce; steed.c use_saddle; dog.c initedog; minion.c demon_talk; mondata.c resist_conflict

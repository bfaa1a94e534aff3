- title: Conducts
  aliases:
    - conduct
    - "#conduct"
    - challenges
  games: core
  lead: "Conducts are optional limits that the game tracks: foodless, vegan, vegetarian, atheist, weaponless, pacifist, illiterate, polypileless, polyselfless, wishless, artifact wishless and genocideless. See yours with #conduct."
  facts:
    - 3.6.7: Being blind from birth and nudist are tracked too, if set as options.
      5.0.0: Petless and Sokoban's rules are tracked too, as are the options blind, deaf, nudist and pauper.
      slashem: Celibacy is tracked too.
  asks:
    - what are conducts
    - list of conducts
    - how do i check my conducts
    - what challenges does the game track
    - which conducts have i kept
    - what is a conduct run
  source: cmd.c|insight.c show_conduct

- title: Foodless conduct
  aliases:
    - foodless
  games: core
  lead: "Eating anything breaks foodless: food, corpses and tins, and in another form also metal, brains, swallowed monsters or rock that you chew through. Potions, prayer and slow digestion do not break it."
  asks:
    - what breaks foodless
    - how do you survive without eating
    - does fruit juice break foodless
    - does praying for food break foodless
    - how does the foodless conduct work
    - does chewing rock count as eating
  source: eat.c doeat; hack.c still_chewing; cmd.c|insight.c show_conduct

- title: Vegan conduct
  aliases:
    - vegan
  games: core
  lead: Vegan is broken by all that breaks vegetarian, and by eggs, pancakes, fortune cookies, cream pies, candy bars, royal jelly and puddings. Food rations, cram, lembas, fruit, and F, j and b corpses keep it.
  facts:
    - A vegan corpse can still be poisonous, acidic or rotten.
    - Wearing leather does not break it; eating leather, bone, dragon hide or wax does.
    - slashem: Cheese and potions of blood break it too.
  asks:
    - what breaks vegan
    - what can a vegan eat
    - are fortune cookies vegan
    - are food rations vegan
    - is a lichen corpse vegan
    - does wearing leather break vegan
    - are candy bars ok for vegan conduct
  source: eat.c doeat; eat.c eatcorpse; mondata.h vegan

- title: Vegetarian conduct
  aliases:
    - vegetarian
  games: core
  lead: Vegetarian is broken by tripe, meatballs and other meat, and by any corpse or tin except blobs (b), jellies (j), fungi (F), and puddings other than black. Eggs, rations, spinach and sweets keep it.
  facts:
    - Green slime is vegetarian, but eating it turns you to slime.
    - A Monk feels guilty for each breach, and loses 1 alignment.
  asks:
    - what breaks vegetarian
    - which corpses are vegetarian
    - can a vegetarian eat eggs
    - what can a monk eat without feeling guilty
    - is a gelatinous cube vegetarian
    - does tripe break vegetarian
    - is a floating eye vegetarian
  source: eat.c doeat; eat.c violated_vegetarian; mondata.h vegetarian

- title: Atheist conduct
  aliases:
    - atheist
    - atheism
  games: core
  lead: "Atheist is broken by #pray, #offer of a corpse, #turn, chatting to a temple priest (so also donating), and dropping an item on an altar while you can see. Offering the Amulet to win does not break it."
  asks:
    - what breaks atheist
    - does altar buc testing break atheist
    - does buying protection break atheist
    - can an atheist ascend
    - does using holy water break atheist conduct
    - does talking to a priest break atheism
  source: pray.c dopray; pray.c dosacrifice; do.c doaltarobj; priest.c priest_talk; pray.c doturn|turn_undead

- title: Weaponless conduct
  aliases:
    - weaponless
    - never hit with a wielded weapon
  games: core
  lead: Weaponless is broken by hitting a monster with a wielded weapon, pick-axe or unicorn horn. Throwing, firing, kicking, wands, spells, bare hands, and hitting with other things such as a corpse do not break it.
  facts:
    - Hitting with an applied polearm breaks it.
    - Merely wielding a weapon is fine.
  asks:
    - what breaks weaponless
    - does throwing daggers break weaponless
    - does hitting with a pickaxe break weaponless
    - can i wield a weapon and stay weaponless
    - does a cockatrice corpse break weaponless
    - can i use a bow for weaponless conduct
  source: uhitm.c known_hitum; cmd.c|insight.c show_conduct

- title: Pacifist conduct
  aliases:
    - pacifist
  games: core
  lead: Pacifist is broken when you kill a monster yourself, by any means. Hurting one without killing it is allowed, and kills by pets, or by other monsters under conflict, do not count.
  facts:
    - Swapping your pet into a trap or water that kills it can break it.
  asks:
    - what breaks pacifist
    - do pet kills break pacifist
    - can a pacifist attack monsters
    - does conflict break pacifist
    - how do you win without killing anything
    - how does the pacifist conduct work
  source: mon.c xkilled; cmd.c|insight.c show_conduct

- title: Illiterate conduct
  aliases:
    - illiterate
  games: core
  lead:
    vanilla: Illiterate is broken by reading a scroll, spellbook, fortune or shirt, writing with a marker, or engraving anything but a single x, so Elbereth breaks it. The Book of the Dead, blank paper and floor engravings are safe.
    slashem: Illiterate is broken by reading a scroll, spellbook, fortune, shirt or floor engraving, writing with a marker, or engraving anything but a single x, so Elbereth breaks it. The Book of the Dead and blank paper are safe.
  facts:
    - vanilla: Eating a fortune cookie breaks it unless you are blind.
      slashem: Eating a fortune cookie is fine if you decline to read the fortune.
    - 3.6.7 5.0.0: So does naming an item into an artifact, such as Sting.
    - 5.0.0: An Archeologist breaks it by picking up an unknown scroll while able to see.
  asks:
    - what breaks illiterate
    - does elbereth break illiterate
    - does the book of the dead break illiterate
    - can i engrave test wands while illiterate
    - do fortune cookies break illiterate
    - does naming sting break illiterate
  source: read.c doread; engrave.c doengrave; eat.c fpostfx; write.c dowrite

- title: Polypileless conduct
  aliases:
    - polypileless
    - never polymorph an object
  games: core
  lead: "Polypileless is broken when you polymorph an item: by zapping a polymorph wand or spell over it, or by dipping it in a potion of polymorph. Polymorphing yourself does not break it."
  asks:
    - what breaks polypileless
    - does dipping in polymorph break polypileless
    - how do i keep never polymorphed an object
    - does polyself break polypileless
    - is polypileless broken by zapping items
    - what is the polyless item conduct
  source: zap.c bhito; potion.c dodip|potion_dip

- title: Polyselfless conduct
  aliases:
    - polyselfless
    - never change form
  games: core
  lead: Polyselfless is broken whenever you change into a monster's form, willingly or not, as from a polymorph trap or lycanthropy. A polymorph that only makes you "a new man" or woman does not break it.
  facts:
    - 3.6.7 5.0.0: Eating a mimic, and so posing as gold, breaks it too.
  asks:
    - what breaks polyselfless
    - does lycanthropy break polyselfless
    - does a polymorph trap break the conduct
    - does eating a mimic break polyselfless
    - what counts as changing form
    - does feeling like a new man break polyself conduct
  source: polyself.c polymon; eat.c cpostfx

- title: Wishless conduct
  aliases:
    - wishless
  games: core
  lead: Wishless is broken by any wish that you make, from whatever source. If you are granted one, wish for "nothing" to keep the conduct.
  asks:
    - what breaks wishless
    - how do i decline a wish
    - can i wish for nothing
    - got a wish but want to stay wishless
    - does a fountain wish break wishless
    - how does the wishless conduct work
    - does a wish from a throne or fountain break wishless
  source: zap.c makewish

- title: Artifact wishless conduct
  aliases:
    - artiwishless
  games: core
  lead: Artifact wishless is broken by wishing for any artifact, even if the wish fails to deliver it. Artifacts that you find, name or get from your god do not break it.
  asks:
    - what breaks artiwishless
    - does a failed artifact wish break the conduct
    - do sacrifice gifts break artifact wishless
    - can i wish for normal items and stay artiwishless
    - what is artifact wishless
    - does excalibur from a fountain break artiwishless
  source: objnam.c readobjnam; cmd.c|insight.c show_conduct

- title: Genocideless conduct
  aliases:
    - genocideless
    - genoless
  games: core
  lead: Genocideless is broken once you wipe out any species, by scroll or throne. Answer "none" at the prompt to keep it. A cursed scroll, which creates monsters instead, does not break it, nor does extinction.
  asks:
    - what breaks genocideless
    - does reverse genocide break genoless
    - how do i decline a genocide
    - read genocide by accident can i keep the conduct
    - does extinction count as genocide
    - how does the genocideless conduct work
  source: cmd.c|insight.c show_conduct; read.c do_genocide; read.c do_class_genocide

- title: Zen conduct
  aliases:
    - zen
    - blind from birth
  games: 3.6.7 5.0.0
  lead: 'Zen means playing the whole game blind. Set the blind option before the game starts, and #conduct shows that you have been "blind from birth".'
  asks:
    - what is zen conduct
    - how do i play blind
    - how do i start a zen game
    - what is blind from birth
    - is zen tracked
    - what does the blind option do
  source: cmd.c|insight.c show_conduct

- title: Nudist conduct
  aliases:
    - nudist
  games: 3.6.7 5.0.0
  lead: Set the nudist option before the game starts, and you begin with no armor. Putting on any armor breaks the conduct; rings, amulets and blindfolds do not.
  asks:
    - what is nudist conduct
    - what breaks nudist
    - can a nudist wear rings
    - how do i start without armor
    - does a shield break nudist
    - what does the nudist option do
  source: cmd.c|insight.c show_conduct; worn.c setworn

- title: Petless conduct
  aliases:
    - petless
  games: 5.0.0
  lead: Petless is broken by ever having a pet, including the one you start with, so set pettype:none. Taming anything breaks it.
  asks:
    - what breaks petless
    - how do i start without a pet
    - does the starting pet break petless
    - is petless tracked
    - what is never had a pet
    - does taming break the petless conduct
  source: dog.c initedog; cmd.c|insight.c show_conduct

- title: Pauper conduct
  aliases:
    - pauper
  games: 5.0.0
  lead: Set the pauper option before the game starts, and you begin with no possessions at all. Picking things up later does not break it.
  asks:
    - what is pauper
    - how do i start with no items
    - what breaks pauper
    - what does the pauper option do
    - can a pauper use items
    - what is started without possessions
  source: cmd.c|insight.c show_conduct

- title: Celibacy conduct
  aliases:
    - celibate
  games: slashem
  lead: Celibacy is broken by going through with an encounter with a succubus or an incubus.
  asks:
    - what breaks celibacy
    - what is the celibate conduct
    - does a succubus break celibacy
    - how do i stay celibate
    - is celibacy tracked in slashem
    - does a foocubus break a conduct
  source: mhitu.c doseduce; cmd.c|insight.c show_conduct

- title: Symbol {
  aliases:
    - "{"
    - left brace
    - open curly brace
  games: core
  lead:
    3.4.3 3.6.7 slashem: "A left curly brace is a fountain. You can quaff from it (q) or #dip things in it, at the risk of water moccasins, a nymph or a water demon."
    5.0.0: A left curly brace is a fountain if it is blue, and a sink if it is white. Quaffing from a fountain or dipping in it risks water moccasins, a nymph or a water demon.
  asks:
    - what is { on the map
    - what does the { symbol mean
    - what is the left curly brace on my screen
    - which symbol is fountain
  source:
    3.4.3 3.6.7 slashem: drawing.c defsyms
    5.0.0: defsym.h

- title: Symbol }
  aliases:
    - "}"
    - right brace
    - close curly brace
  games: core
  lead: "A right curly brace is water if it is blue, and lava if it is red. Do not step in: water soaks your things and can drown you, and lava kills."
  facts:
    - 5.0.0: An orange one is a wall of lava.
  asks:
    - what is } on the map
    - what does the } symbol mean
    - what is the right curly brace on my screen
    - which symbol is water or lava
  source:
    3.4.3 3.6.7 slashem: drawing.c defsyms
    5.0.0: defsym.h

- title: Symbol _
  aliases:
    - _
    - underscore
  games: core
  lead: "An underscore is an altar. Items dropped on it show whether they are blessed or cursed, and you can #offer corpses there. Rarely it is an iron chain."
  asks:
    - what is _ on the map
    - what does the _ symbol mean
    - what is the underscore on my screen
    - which symbol is altar
  source:
    3.4.3 3.6.7 slashem: drawing.c defsyms; drawing.c def_oc_syms
    5.0.0: defsym.h

- title: Symbol \
  aliases:
    - \
    - backslash
  games: core
  lead: "A backslash is a throne. You can #sit on it for a random effect, good or bad."
  asks:
    - what is \ on the map
    - what does the \ symbol mean
    - what is the backslash on my screen
    - which symbol is throne
  source:
    3.4.3 3.6.7 slashem: drawing.c defsyms
    5.0.0: defsym.h

- title: "Symbol #"
  aliases:
    - "#"
    - hash
    - pound sign
  games: core
  lead:
    3.4.3: "A # is usually a corridor. It can also be a sink (in a room), a tree (green), iron bars (cyan), a raised drawbridge or a cloud."
    3.6.7: "A # is usually a corridor. It can also be a sink (in a room), a tree (green), iron bars (cyan), a raised drawbridge, a cloud, or poison gas (bright green)."
    5.0.0: "A # is usually a corridor. It can also be a tree (green), iron bars (cyan), a raised drawbridge, a cloud, poison gas (bright green), or an engraving in a corridor (bright blue)."
    slashem: "A # is usually a corridor. It can also be a sink or toilet (in a room), a tree (green), iron bars (cyan), a raised drawbridge or a cloud."
  asks:
    - "what is # on the map"
    - "what does the # symbol mean"
    - what is the hash sign on my screen
    - which symbol is corridor or tree
  source:
    3.4.3 3.6.7 slashem: drawing.c defsyms
    5.0.0: defsym.h

- title: Symbol .
  aliases:
    - .
    - dot
    - period
  games: core
  lead: A dot is floor, or a doorway with no door. A cyan dot is ice, and a brown one a lowered drawbridge.
  asks:
    - what is . on the map
    - what does the . symbol mean
    - what is the dot on my screen
    - which symbol is floor or ice
  source:
    3.4.3 3.6.7 slashem: drawing.c defsyms
    5.0.0: defsym.h

- title: Symbol <
  aliases:
    - <
    - less-than sign
  games: core
  lead: A < is a staircase or ladder up. Stand on it and press < to climb. On level 1 it leads out of the dungeon, which ends the game unless you have the Amulet.
  asks:
    - what is < on the map
    - what does the < symbol mean
    - what is the less than sign on my screen
    - which symbol is up stairs
  source:
    3.4.3 3.6.7 slashem: drawing.c defsyms; do.c doup
    5.0.0: defsym.h; do.c doup

- title: Symbol >
  aliases:
    - ">"
    - greater-than sign
  games: core
  lead: A > is a staircase or ladder down. Stand on it and press > to descend.
  asks:
    - what is > on the map
    - what does the > symbol mean
    - what is the greater than sign on my screen
    - which symbol is down stairs
  source:
    3.4.3 3.6.7 slashem: drawing.c defsyms; do.c dodown
    5.0.0: defsym.h; do.c dodown

- title: Symbol +
  aliases:
    - +
    - plus sign
  games: core
  lead: "A + in a wall is a closed door: open it with o, or unlock or kick it if it is locked. A + on the floor is a spellbook."
  asks:
    - what is + on the map
    - what does the + symbol mean
    - what is the plus sign on my screen
    - which symbol is door or spellbook
  source:
    3.4.3 3.6.7 slashem: drawing.c defsyms; drawing.c def_oc_syms
    5.0.0: defsym.h

- title: Symbol |
  aliases:
    - "|"
    - vertical bar
    - pipe
  games: core
  lead: A | is a wall. A brown one in a wall is an open door, and a lone one inside a room is a grave.
  asks:
    - what is | on the map
    - what does the | symbol mean
    - what is the vertical bar on my screen
    - which symbol is grave
  source:
    3.4.3 3.6.7 slashem: drawing.c defsyms
    5.0.0: defsym.h

- title: Symbol -
  aliases:
    - "-"
    - dash
    - hyphen
  games: core
  lead: A - is a wall. A brown one in a wall is an open door.
  asks:
    - what is - on the map
    - what does the - symbol mean
    - what is the dash on my screen
    - which symbol is wall or open door
  source:
    3.4.3 3.6.7 slashem: drawing.c defsyms
    5.0.0: defsym.h

- title: Symbol ^
  aliases:
    - ^
    - caret
  games: core
  lead: A ^ is a trap that you know of, or a magic portal. Point at it with ; to see which kind.
  asks:
    - what is ^ on the map
    - what does the ^ symbol mean
    - what is the caret on my screen
    - which symbol is trap
  source:
    3.4.3 3.6.7 slashem: drawing.c defsyms
    5.0.0: defsym.h

- title: Symbol "
  aliases:
    - '"'
    - double quote
  games: core
  lead: A double quote is an amulet, or a spider web.
  asks:
    - what is " on the map
    - what does the " symbol mean
    - what is the double quote on my screen
    - which symbol is amulet or web
  source:
    3.4.3 3.6.7 slashem: drawing.c defsyms; drawing.c def_oc_syms
    5.0.0: defsym.h

- title: Symbol ~
  aliases:
    - "~"
    - tilde
  games: core
  lead:
    3.6.7 5.0.0: A ~ is a segment of a long worm's tail. A magenta one at the bottom of Gehennom is the vibrating square.
    3.4.3 slashem: A ~ is a segment of a long worm's tail.
  asks:
    - what is ~ on the map
    - what does the ~ symbol mean
    - what is the tilde on my screen
    - which symbol is worm tail
  source:
    3.4.3 3.6.7 slashem: drawing.c defsyms; drawing.c def_monsyms
    5.0.0: defsym.h

- title: Symbol )
  aliases:
    - )
    - right parenthesis
  games: core
  lead: A ) is a weapon, or ammunition such as arrows. Wield it with w, or throw it with t.
  asks:
    - what is ) on the map
    - what does the ) symbol mean
    - what is the closing parenthesis on my screen
    - which symbol is weapon
  source:
    3.4.3 3.6.7 slashem: drawing.c def_oc_syms
    5.0.0: defsym.h

- title: Symbol (
  aliases:
    - (
    - left parenthesis
  games: core
  lead: "A ( is a tool, such as a bag, chest, lamp, key, whistle or pick-axe. Use most with a, and open a chest with #loot."
  asks:
    - what is ( on the map
    - what does the ( symbol mean
    - what is the opening parenthesis on my screen
    - which symbol is tool or chest
  source:
    3.4.3 3.6.7 slashem: drawing.c def_oc_syms
    5.0.0: defsym.h

- title: Symbol [
  aliases:
    - "["
    - left square bracket
  games: core
  lead: "A [ is armor: a suit, cloak, helmet, shield, shirt, gloves or boots. Wear it with W, and take it off with T."
  asks:
    - what is [ on the map
    - what does the [ symbol mean
    - what is the left square bracket on my screen
    - which symbol is armor
  source:
    3.4.3 3.6.7 slashem: drawing.c def_oc_syms
    5.0.0: defsym.h

- title: Symbol ]
  aliases:
    - "]"
    - right square bracket
    - strange object
  games: core
  lead: A ] is a "strange object", which is always a mimic in disguise. Do not walk into it unless you want a fight.
  asks:
    - what is ] on the map
    - what does the ] symbol mean
    - what is the right square bracket on my screen
    - which symbol is strange object
  source:
    3.4.3 3.6.7 slashem: drawing.c def_oc_syms; makemon.c set_mimic_sym
    5.0.0: defsym.h; makemon.c set_mimic_sym

- title: Symbol !
  aliases:
    - "!"
    - exclamation mark
  games: core
  lead: A ! is a potion. Drink it with q.
  asks:
    - what is ! on the map
    - what does the ! symbol mean
    - what is the exclamation mark on my screen
    - which symbol is potion
  source:
    3.4.3 3.6.7 slashem: drawing.c def_oc_syms
    5.0.0: defsym.h

- title: Symbol ?
  aliases:
    - "?"
    - question mark
  games: core
  lead: A ? is a scroll. Read it with r.
  asks:
    - what is ? on the map
    - what does the ? symbol mean
    - what is the question mark on my screen
    - which symbol is scroll
  source:
    3.4.3 3.6.7 slashem: drawing.c def_oc_syms
    5.0.0: defsym.h

- title: Symbol /
  aliases:
    - /
    - slash
  games: core
  lead: A / is a wand. Zap it with z.
  asks:
    - what is / on the map
    - what does the / symbol mean
    - what is the slash on my screen
    - which symbol is wand
  source:
    3.4.3 3.6.7 slashem: drawing.c def_oc_syms
    5.0.0: defsym.h

- title: Symbol =
  aliases:
    - =
    - equals sign
  games: core
  lead: An = is a ring. Put it on with P, and remove it with R.
  asks:
    - what is = on the map
    - what does the = symbol mean
    - what is the equals sign on my screen
    - which symbol is ring
  source:
    3.4.3 3.6.7 slashem: drawing.c def_oc_syms
    5.0.0: defsym.h

- title: Symbol %
  aliases:
    - "%"
    - percent sign
  games: core
  lead: A % is food, which includes corpses. Eat it with e, but many corpses are unsafe, above all old ones.
  facts:
    - slashem: It can also be a monster, such as a killer food ration or a bad egg.
  asks:
    - what is % on the map
    - what does the % symbol mean
    - what is the percent sign on my screen
    - which symbol is food or corpse
  source:
    3.4.3 3.6.7 slashem: drawing.c def_oc_syms
    5.0.0: defsym.h

- title: Symbol *
  aliases:
    - "*"
    - asterisk
  games: core
  lead: A * is a gem, a piece of glass, a rock or a gray stone. A gray stone may be a loadstone, so kick it before you pick it up.
  asks:
    - what is * on the map
    - what does the * symbol mean
    - what is the asterisk on my screen
    - which symbol is gem or rock
  source:
    3.4.3 3.6.7 slashem: drawing.c def_oc_syms
    5.0.0: defsym.h

- title: Symbol $
  aliases:
    - $
    - dollar sign
  games: core
  lead:
    vanilla: A $ is a pile of gold pieces.
    slashem: A $ is a pile of gold pieces, or a pile of killer coins, which is a monster. Point at it with ; to tell.
  asks:
    - what is $ on the map
    - what does the $ symbol mean
    - what is the dollar sign on my screen
    - which symbol is gold
  source:
    3.4.3 3.6.7 slashem: drawing.c def_oc_syms
    5.0.0: defsym.h

- title: Symbol `
  aliases:
    - "`"
    - backtick
    - grave accent
  games: core
  lead:
    3.4.3 slashem: A backtick is a boulder or a statue. Walk into a boulder to push it.
    3.6.7: A backtick is a boulder; walk into it to push it. Statues are drawn with the letter of their monster.
    5.0.0: A backtick is a boulder; walk into it to push it. A bright blue one is an engraving on a room's floor. Statues are drawn with the letter of their monster.
  asks:
    - what is ` on the map
    - what does the ` symbol mean
    - what is the backtick on my screen
    - which symbol is boulder
  source:
    3.4.3 3.6.7 slashem: drawing.c def_oc_syms; drawing.c defsyms
    5.0.0: defsym.h

- title: Symbol 0
  aliases:
    - "0"
    - zero
  games: core
  lead: A 0 is a heavy iron ball, as chained to you by punishment. Many players also set boulders to show as 0.
  asks:
    - what is 0 on the map
    - what does the 0 symbol mean
    - what is the zero on my screen
    - which symbol is iron ball
  source:
    3.4.3 3.6.7 slashem: drawing.c def_oc_syms
    5.0.0: defsym.h

- title: Symbol 1 to 5
  aliases:
    - 1 to 5
    - "1"
    - "2"
    - "3"
    - "4"
    - "5"
    - warning numbers
  games: core
  lead: "A digit is a hostile monster within about 10 squares that you sense by warning but cannot see. It gives the monster's level: 1 is level 4 to 7, 2 is 8 to 11, 3 is 12 to 15, 4 is 16 to 19, and 5 is 20 or more."
  asks:
    - what is 1 to 5 on the map
    - what does the 1 to 5 symbol mean
    - what is the moving number on my screen
    - which symbol is warning
  source:
    3.4.3 3.6.7 slashem: drawing.c def_warnsyms; display.c display_warning
    5.0.0: defsym.h; drawing.c def_warnsyms; display.c display_warning

- title: Trap colors
  aliases:
    - colors of traps
  games: core
  lead: "A ^ by color: magenta teleports or is a portal, bright green polymorphs, orange is fire, red a land mine, blue rust, bright blue magic or sleep gas, brown a hole, trap door or board, cyan arrows, darts or a bear trap."
  facts:
    - Gray is a falling rock, rolling boulder or statue trap, and black a pit. Bright blue is also an anti-magic field.
  asks:
    - what do the trap colors mean
    - what is a magenta ^
    - what trap is the bright green caret
    - which trap is the brown ^
  source:
    3.4.3 3.6.7 slashem: drawing.c defsyms
    5.0.0: defsym.h

- title: Symbol I
  aliases:
    - remembered unseen monster
  games: core
  lead: An I marks where you last noticed a monster that you cannot see, because it is invisible or you are blind. The mark stays after the monster moves; searching next to it clears a stale one.
  asks:
    - what is the capital I on the map
    - what is a remembered unseen creature
    - how do i clear the invisible monster marker
    - which symbol is an unseen monster
  source: display.c map_invisible; detect.c dosearch0

# $written is the key as it is printed, such as F5 or T.
keys-name =
    { $key ->
        [left] Left
        [right] Right
        [up] Up
        [down] Down
        [enter] Enter
        [escape] Escape
        [pageup] Page Up
        [pagedown] Page Down
        [question] Question mark
        [space] Space
       *[other] { $written }
    }
keys-control = Control { $key }
keys-fixed =
    { $key ->
        [left] the previous card
        [right] the next card
        [enter] plays the chosen card, or takes the chosen answer
        [up] the previous answer in a menu, or an earlier typed line
        [down] the next answer in a menu, or a later typed line
       *[escape] silences speech, and then cancels
    }
keys-action =
    { $action ->
        [help] help
        [first_card] first card
        [second_card] second card
        [third_card] third card
        [fourth_card] fourth card
        [fifth_card] fifth card
        [total] total
        [hand] hand
        [tokens] tokens
        [turn] whose turn
        [hint] hint
        [repeat] repeat
        [status] status
        [talk] talk
        [key_help] key help
        [earlier] earlier
        [later] later
        [yes] yes
        [no] no
        [undo] undo
        [options] table options
        [menu] menu
       *[quit] quit
    }
keys-means = { $key }: { $meaning }.
keys-types = types
keys-nothing = nothing
keys-of-action = { CAP($action) }: { OR($keys) }.
keys-does-nothing = { $key } does nothing. Slash types a line.
keys-choose-card =
    { $by ->
        [swipe] Swipe right or left to choose a card.
       *[other] Choose a card with Left or Right.
    }
keys-choose-option =
    { $by ->
        [swipe] Swipe right or left to choose.
       *[other] Choose with the arrows.
    }
# Follows the help, when a key asked for it.
keys-help =
    { $hand ->
        [yes] By keys: Left and Right go through your cards, and Enter plays one. Escape silences me. Type "keys" for the rest.
       *[no] By keys: the arrows go through the choices, and Enter takes one. Escape silences me. Type "keys" for the rest.
    }
keys-help-on = Key help. Press any key to hear what it does. Escape ends it.
keys-help-off = Key help off.

## Giving an action another key.

keys-which-action = Which action? Say one, such as "total", or use the arrows.
keys-how-to-bind = Type bind, an action, to, and a key. The actions: { OR($actions) }.
keys-press-new = Press the new key for { $action }. Escape cancels.
    .touch = On a keyboard, press the new key for { $action }.
keys-unusable = Not changed: use a function key, Control with a letter, or one character.
keys-bound =
    { $quick ->
        [yes] { $key }: { $action }, in quick-key mode.
       *[no] { $key }: { $action }.
    }
keys-taken = It no longer means { $action }.
keys-kept-by-browser = Not changed. The browser keeps { $key } for itself.

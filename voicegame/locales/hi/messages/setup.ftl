### Setting up a game against bots.

setup-opponents = कितने बॉट, 1 से { $most } तक? या कहिए "नियम बदलो"।
    .touch = कितने बॉट?
setup-level = आसान, मीडियम या मुश्किल?
setup-tokens = कितने टोकन: { OR($counts) }?
setup-bad-opponents = एक गेम में 1 से { $most } तक बॉट हो सकते हैं।
setup-bad-tokens = टोकन 1 से { $most } तक हो सकते हैं।
setup-confirm = नया गेम शुरू करूँ?
setup-older-is-kept = आपका अधूरा गेम सेव किए हुए गेमों में मिलेगा।

## Choosing the rules.

setup-other-rules = नियम बदलो
setup-which-rules-listed = कौन से नियम?
setup-which-rules = कौन से नियम? { OR($names) }।
setup-rules-chosen =
    { $playing ->
        [yes] अगले नए गेम से { $name } नियम, और { $tokens } टोकन।
       *[no] { $name } नियम, और { $tokens } टोकन।
    }
setup-mixed = अलग अलग
    .also = मिक्स
setup-level-of =
    { $first ->
        [yes] { $name }: आसान, मीडियम या मुश्किल?
       *[no] और { $name }?
    }
setup-levels = आसान, मीडियम, मुश्किल या अलग अलग?

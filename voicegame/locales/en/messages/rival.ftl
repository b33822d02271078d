rival-ladder = There are { $count } rivals. Beat one to meet the next.
rival-introduction =
    { $rival ->
        [nano] I am Nano, a brand-new bot, and I keep missing my chances to hit.
        [turbo] I am Turbo, a bot in a hurry, and I drive the total up as fast as I can.
        [dynamo] I am Dynamo, a bot who cannot save, and I spend my special cards as soon as I get them.
        [servo] I am Servo, a careful bot, and I keep the total as low as I can.
        [pixel] I am Pixel, a bot who hoards, and I would rather lose a token than part with a special card.
        [radar] I am Radar, a bot who copies, and I answer your card with the same one whenever I can.
        [laser] I am Laser, a bot who sets traps, and I like to leave you just short of a milestone.
       *[omega] I am Omega, the last bot on the ladder, and I play every round out in my head.
    }
# At most eight words with the name, and nothing that sounds like a card, a number or a command.
# It hits, the player hits, it goes over, or it is down to one token.
rival-remark =
    { $name }: { $rival ->
        [nano] { $moment ->
            [scores] Wow, was that me?
            [stung] I never saw that coming.
            [slips] Oops. Still learning.
           *[cornered] My battery feels tiny.
        }
        [turbo] { $moment ->
            [scores] Zoom! Eat my dust.
            [stung] Hey, you cut me off!
            [slips] Who moved the brakes?
           *[cornered] Running on fumes here.
        }
        [dynamo] { $moment ->
            [scores] Sparks everywhere!
            [stung] What a shock.
            [slips] Easy come, easy gone.
           *[cornered] My lights are flickering.
        }
        [servo] { $moment ->
            [scores] Patience pays.
            [stung] Hm. Most irregular.
            [slips] A rare miscalculation.
           *[cornered] This is rather worrying.
        }
        [pixel] { $moment ->
            [scores] Mine, all mine.
            [stung] That was precious to me!
            [slips] A small price.
           *[cornered] My cupboard is nearly bare.
        }
        [radar] { $moment ->
            [scores] I learned that from you.
            [stung] I must copy that.
            [slips] A poor imitation.
           *[cornered] My signal is fading.
        }
        [laser] { $moment ->
            [scores] Right on target.
            [stung] A clean shot.
            [slips] Caught in my own net.
           *[cornered] My beam grows dim.
        }
       *[omega] { $moment ->
            [scores] As foreseen.
            [stung] Interesting. You have talent.
            [slips] Even I have limits.
           *[cornered] Few have come this far.
        }
    }
rival-again = New game against { $record }.
rival-record = { $name }: you have won { $wins } and lost { $losses }
rival-tokens =
    { $rising ->
        [yes] { CAP($tokens) } each, rising only.
       *[no] { CAP($tokens) } each.
    }
rival-list = Rivals, { $open } of { $count }
rival-step =
    { $step ->
        [easier] Easier rival
        [harder] Harder rival
       *[next] Next rival
    }
rival-run =
    { $won ->
        [yes] You are on a winning run.
       *[no] A tough run.
    }
rival-not-yet = Beat { $name } first. Say "rivals".
rival-no-other =
    { $easier ->
        [yes] No rival is easier. "Coach on" may help.
       *[no] No rival is harder.
    }

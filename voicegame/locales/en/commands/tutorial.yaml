# The tutorial. game.yaml explains the fields.

- intent: next_lesson
  example: next lesson
  help: or "previous lesson", or "lesson three".
  say: next lesson
  also: next / skip [this] lesson
  like: |
    (go|move|go on|move on|on|skip) to next (lesson|1|part) / next (1|part|exercise)
    i know this (1|lesson|already)
    what is next (lesson|thing to learn)
- intent: previous_lesson
  say: previous lesson
  also: last lesson
  like: |
    [go] back (1 lesson|lesson|to last lesson|to previous lesson) / lesson before
    (redo|do) (previous|last) lesson [again] / 1 lesson back
- intent: lessons
  example: lessons
  say: lessons
  also: |
    list lessons
    lesson
  like: |
    (what|which|how many) lessons [are there|are left|do you have] / (list of|read|all) lessons
    (what|which) lesson (is this|am i on)
    how many lessons (to go|more) / how long is tutorial / what lessons have i done
- intent: tutorial
  details: {number: 1}
  also: restart tutorial / first lesson
  like: start tutorial (again|over|from beginning)
- intent: tutorial
  details: {number: 2}
  also: second lesson
  like: (start|do|go to) second lesson
- intent: tutorial
  details: {number: 3}
  also: third lesson
  like: (start|do|go to) third lesson
- intent: tutorial
  say: lesson {1..20}
  also: "[go to] (lesson|tutorial) {number}"
  like: (take me to|jump to|skip to|start|do|open|repeat|go back to) lesson [number] {number}

- intent: next_lesson
  example: next lesson
  help: Moves on. "Previous lesson" goes back.
  say: next lesson
  also: next / skip [this] lesson
- intent: previous_lesson
  say: previous lesson
  also: last lesson
- intent: lessons
  example: lessons
  help: Lists the lessons.
  say: lessons
  also: list lessons
- intent: tutorial
  also: restart tutorial
  number: 1
- intent: tutorial
  example: lesson three
  help: Goes to that lesson.
  say: lesson {1..20}
  also: '[go to] (lesson|tutorial) {number}'

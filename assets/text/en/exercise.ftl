### What any lesson or puzzle may add to its own words, and the key to the marks on its board.

exercise-near-miss = That is the right idea, but not the right cell.
exercise-swapped = The swap changed your colour: you are now { $color }, { $edges }.

exercise-key-connection = Marked cells: with these, { $color } cannot be stopped.
exercise-key-bridges = Dots: the two cells of each bridge.
exercise-key-routes = Lines: each side’s shortest route.

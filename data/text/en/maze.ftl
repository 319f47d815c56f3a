## Faulty maps

# $kind is a name that programs look for, such as IncompleteMap.
map-fault = { $kind }: { $problem }
map-fault-at-line = { $kind } at line { $line }: { $problem }
map-fault-at-column = { $kind } at line { $line }, column { $column }: { $problem }
map-too-large = The file is larger than the limit of 20 MiB. Use a smaller map.
map-too-many-cells = { $rows } x { $columns } x { $levels } is more than the limit of 20 million cells. Use a smaller map.
map-binary = This is an image or another binary file, not a text map. Save the map as plain text (UTF-8).
map-empty = The file is empty. Write a header such as 5 4 1, then rows.
map-header-missing = The header is missing.
map-header-invalid = "{ $text }" is not a valid header.
map-header-advice = Start the file with three positive integers: rows, columns and levels, such as 5 4 1.
map-header-fits = The rows would fit the header { $header }.
map-rows-missing = The header { $header } needs { $count ->
    [one] { $count } row
   *[other] { $count } rows
}, but the file ends after { $found }. Add rows or correct the header.
map-row-short = This row has { $count ->
    [one] { $count } cell
   *[other] { $count } cells
}, but the header says { $columns }. Fill the row or correct the header.
map-not-a-cell = { $character } is not a cell.
map-use-cells = Use . (open), @ (wall), W (start), $ (goal) or | (walkway).
map-use-wall = Use @ for a wall, or remove the header to have the file read as a plain # grid.
map-use-dot = It marks the route in a solved map: replace it with a dot.
map-use-grid-cells = Use # (wall), a dot or space (floor), and S and E or A and B.
map-grid-row-short = This row has { $count ->
    [one] { $count } cell
   *[other] { $count } cells
}, but the widest has { $columns }. Fill the row.
map-not-a-coordinate = "{ $text }" is not a coordinate. Write CHAR ROW COL LEVEL, such as @ 2 0 0.
map-coordinate-outside = { $field ->
    [row] Row { $value } is outside the map.
    [column] Column { $value } is outside the map.
   *[level] Level { $value } is outside the map.
} Use 0 to { $last }, or correct the header.
# "type octile", "height", "width" and "map" are the file's own words.
map-moving-ai-header = A Moving AI map starts with four lines: type octile, height N, width N and map.
map-moving-ai-rows-missing = The height is { $rows }, but the file ends after { $count ->
    [one] { $count } row
   *[other] { $count } rows
}. Add rows or correct it.
map-moving-ai-row-short = This row has { $count ->
    [one] { $count } cell
   *[other] { $count } cells
}, but the width is { $columns }. Fill the row.
map-moving-ai-no-ends = A Moving AI map has no start or goal of its own. Give the start and goal options as row,column.
map-end-unreadable = { $end ->
    [start] The start "{ $text }" is not a cell.
   *[goal] The goal "{ $text }" is not a cell.
} Write row,column, counting from 0, such as 3,12.
map-end-outside = { $end ->
    [start] The start "{ $text }" is outside the map.
   *[goal] The goal "{ $text }" is outside the map.
} Rows go from 0 to { $lastRow }, and columns to { $lastColumn }.
map-end-in-wall = { $end ->
    [start] The start "{ $text }" is a wall.
   *[goal] The goal "{ $text }" is a wall.
} Choose an open cell, as row,column.
map-goal-is-start = The goal "{ $text }" is the start. Choose another cell.

## What a map's reader left out

map-ignored-past-column = Line { $line }: a { $glyph } past column { $columns } was ignored.
map-ignored-after-rows = Line { $line }: a { $glyph } after the last row was ignored.
map-ignored-rows = Line { $line }: ignored { $count ->
    [one] { $count } grid row
   *[other] { $count } grid rows
} more than the header counts.

## Mazes without a route

solve-closed = The Wolverine Store is closed.
solve-no-start = There is no start: add a { $glyph }.
solve-no-goal = There is no goal: add a { $glyph }.
solve-goal-behind = The goal is on an earlier level than the start, and walkways are one-way.
solve-goal-walled-in = The goal is walled in: no open path joins it to the start.
solve-no-walkway = The goal is on level { $goalLevel }, and no walkway can be reached on level { $level }.
solve-walkway-into-wall = The walkway at row { $row }, column { $column } of level { $level } leads into a wall on the next level.
solve-reachable-key = Blue is what can be reached.
solve-reachable-picture = The map, with all that can be reached from the start in blue

## Routes

# Programs look for "<n> steps", so English says that of one step too. $algorithm is an option's value, such as queue.
solve-route = **{ $count } steps** by { $algorithm }
solve-crosses-to-start = The route takes a walkway to the next level's W. `walkway:same` keeps the row and column instead.
solve-runtime = Total Runtime: { $seconds } seconds
solve-route-picture = The map, with a route of { $count ->
    [one] { $count } step
   *[other] { $count } steps
} in red
solve-route-too-large = The full text is too large to upload here, even gzipped. Run `{ $command }`.

## The comparison's table, whose columns hold 5, 8 and 5 characters

solve-table-steps = steps
solve-table-explored = explored
solve-table-milliseconds = ms
# In place of the steps, when there is no route.
solve-table-none = none
solve-comparison-picture = What each algorithm explored, in blue, and its route, in red

## The replay of a search

solve-frame-searching = The { $algorithm } search has explored { $explored } of the cells.
solve-frame-closed = The { $algorithm } search has explored { $explored } of the cells and found no route.
solve-frame-found = The { $algorithm } search has explored { $explored } of the cells and found a route of { $count ->
    [one] { $count } step
   *[other] { $count } steps
}.

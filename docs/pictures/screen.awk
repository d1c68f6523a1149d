# Draws the output of `tmux capture-pane -e -N` as SVG. Run it with LC_ALL=C: it counts bytes.
# The window is 80x24, unless -v columns=N -v rows=N say otherwise.

function palette(n,    step) {
    if (n < 16) return "#" basic[n + 1]
    if (n >= 232) return sprintf("#%02x%02x%02x", step = 8 + (n - 232) * 10, step, step)
    n -= 16
    return "#" level[int(n / 36) + 1] level[int(n / 6) % 6 + 1] level[n % 6 + 1]
}

function apply(codes,    code, count, i, n) {
    count = split(codes == "" ? "0" : codes, code, ";")
    for (i = 1; i <= count; i++) {
        n = code[i] + 0
        if (n == 0) { ink = INK; paper = PAPER; bold = dim = underline = reverse = 0 }
        else if (n == 1) bold = 1
        else if (n == 2) dim = 1
        else if (n == 4) underline = 1
        else if (n == 7) reverse = 1
        else if (n == 38) ink = palette(code[i += 2] + 0)
        else if (n == 48) paper = palette(code[i += 2] + 0)
        else if (n == 39) ink = INK
        else if (n == 49) paper = PAPER
        else if (n >= 100) paper = palette(n - 92)
        else if (n >= 90) ink = palette(n - 82)
        else if (n >= 40) paper = palette(n - 40)
        else if (n >= 30) ink = palette(n - 30)
    }
}

function box(x, y, height, color) {
    printf "<rect x='%d' y='%d' width='%d' height='%d' fill='%s'/>\n", x, y, WIDTH, height, color
}

function draw(glyph, x, y,    color) {
    color = reverse ? paper : ink
    box(x, y, HEIGHT, reverse ? ink : paper)
    if (underline) box(x, y + HEIGHT - 2, 1, color)
    # A font's blocks leave seams between cells.
    if (glyph == "█" || glyph == "▀") box(x, y, HEIGHT / 2, color)
    if (glyph == "█" || glyph == "▄") box(x, y + HEIGHT / 2, HEIGHT / 2, color)
    if (glyph == " " || glyph == "█" || glyph == "▀" || glyph == "▄") return
    if (glyph == "&") glyph = "&amp;"
    if (glyph == "<") glyph = "&lt;"
    printf "<text x='%d' y='%d' fill='%s' font-weight='%s' opacity='%s'>%s</text>\n",
        x, y + 16, color, bold ? "bold" : "normal", dim ? 0.6 : 1, glyph
}

BEGIN {
    WIDTH = 10; HEIGHT = 20; INK = "#d8d8d8"; PAPER = "#181818"
    split("000000 cd3131 0dbc79 e5e510 2472c8 bc3fbc 11a8cd e5e5e5 " \
          "666666 f14c4c 23d18b f5f543 3b8eea d670d6 29b8db ffffff", basic, " ")
    split("00 5f 87 af d7 ff", level, " ")
    apply("0")
    width = WIDTH * (columns ? columns : 80) + 20; height = HEIGHT * (rows ? rows : 24) + 20
    printf "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d'\n", width, height
    printf " viewBox='-10 -10 %d %d' font-family='DejaVu Sans Mono' font-size='17'>\n", width, height
    printf "<rect x='-10' y='-10' width='%d' height='%d' rx='8' fill='%s'/>\n", width, height, PAPER
}

{
    for (x = 0; $0 != ""; $0 = substr($0, RLENGTH + 1)) {
        if (match($0, /^\033\[[0-9;]*m/)) apply(substr($0, 3, RLENGTH - 3))
        else if (match($0, /^.[\200-\277]*/)) draw(substr($0, 1, RLENGTH), WIDTH * x++, HEIGHT * (NR - 1))
    }
}

END { print "</svg>" }

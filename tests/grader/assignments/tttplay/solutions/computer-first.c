#include <stdio.h>
#include <stdlib.h>
static int xs, os; /* one bit for each slot */
static int in_range(int n) { return n >= 1 && n <= 9; }
static int is_free(int n) { return !((xs | os) >> (n - 1) & 1); }
static int full(void) { return (xs | os) == 0777; }
static int has(int m, int l) { return (m & l) == l; }
static int won(int m) { return has(m,07)||has(m,070)||has(m,0700)||has(m,0111)||has(m,0222)||has(m,0444)||has(m,0421)||has(m,0124); }
static void show(void) {
    for (int i = 0; i < 9; i++)
        printf(" %c %s", xs >> i & 1 ? 'X' : os >> i & 1 ? 'O' : ' ', i % 3 == 2 ? "\n" : "|");
    puts("");
}
static void user(void) {
    for (int n, tries = 0;; tries++) {
        printf("Slot: ");
        if (scanf("%d", &n) != 1) exit(1);
        if (in_range(n) && is_free(n)) { xs |= 1 << (n - 1); return; }
        puts("That one is no good.");
    }
}
static void computer(void) {
    int n = 1;
    while (!is_free(n)) n++;
    os |= 1 << (n - 1);
}
int main(void) {
    os = 1;
    show();
    for (;;) {
        user(); show();
        if (won(xs)) return puts("You win."), 0;
        computer(); show();
        if (won(os)) return puts("The computer wins."), 0;
        if (full()) return 0;
    }
}

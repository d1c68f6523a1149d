#include <ctype.h>
#include <string.h>
#include "board.h"

char dict[5000][64], line[1024], cmd[1024], a[1024], b[1024], w[1024];
int nwords;
FILE *f;

char *caps(char *s) {
  char *p;
  for (p = s; *p; p++) *p = toupper(*p);
  return s;
}

/* runs the command and returns what went wrong, or NULL */
const char *obey(void) {
  int r, c, i;
  const char *err;
  if (!strcmp(cmd, "help")) {
    printf("new RxC | add Rc H/V word | remove word | export f | import f | delete | help | exit\n");
  } else if (!strcmp(cmd, "new")) {
    if (sscanf(a, "%dx%d", &r, &c) != 2 || r < 1 || r > 20 || c < 1 || c > 20) return "bad size";
    rows = r; cols = c; count = 0;
  } else if (!strcmp(cmd, "import")) {
    if (!(f = fopen(a, "r"))) return "no such file";
    if (!fgets(line, sizeof line, f) || sscanf(line, "%d x %d", &r, &c) != 2) { fclose(f); return "not a board"; }
    rows = r; cols = c; count = 0;
    while (fgets(line, sizeof line, f) && sscanf(line, "%s %s %20s", a, b, w) == 3)
      put_word(a[0] - 'A' + 1, a[1] - 'a' + 1, b[0] == 'V', w);
    fclose(f);
  } else if (!rows) {
    return "only new, import, help and exit work without a board";
  } else if (!strcmp(cmd, "add")) {
    if (strlen(a) != 2 || (strcmp(b, "H") && strcmp(b, "V"))) return "syntax";
    for (i = 0; i < nwords && strcmp(dict[i], w); i++) {}
    if (i == nwords) return "not a word";
    r = a[0] - 'A' + 1; c = a[1] - 'a' + 1;
    if ((err = check_word(r, c, b[0] == 'V', caps(w)))) return err;
    put_word(r, c, b[0] == 'V', w);
  } else if (!strcmp(cmd, "remove")) {
    return take_word(caps(a));
  } else if (!strcmp(cmd, "export")) {
    if (!(f = fopen(a, "w"))) return "can't write";
    write_board(f);
    fclose(f);
  } else if (!strcmp(cmd, "delete")) {
    rows = cols = count = 0;
  } else return "huh?";
  return NULL;
}

int main(void) {
  const char *err;
  do {
    printf("dict: ");
    if (scanf(" %1023[^\n]", line) != 1) return 1;
  } while (!(f = fopen(line, "r")));
  while (nwords < 5000 && fscanf(f, "%63s", dict[nwords]) == 1) nwords++;
  fclose(f);
  for (;;) {
    printf("$ ");
    if (scanf(" %1023[^\n]", line) != 1) break;
    a[0] = b[0] = w[0] = 0;
    sscanf(line, "%s %s %s %s", cmd, a, b, w);
    if (!strcmp(cmd, "exit")) break;
    if ((err = obey())) printf("ERR %s\n", err);
    else if (rows) picture(stdout);
  }
  return 0;
}

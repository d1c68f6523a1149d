// Tic-tac-toe against the computer, without arrays.
#include <cstdlib>
#include <ctime>
#include <iostream>
using namespace std;

char s1 = '1', s2 = '2', s3 = '3', s4 = '4', s5 = '5', s6 = '6', s7 = '7', s8 = '8', s9 = '9';

// The variable that holds slot n
char &slot(int n)
{
    switch (n)
    {
    case 1: return s1;
    case 2: return s2;
    case 3: return s3;
    case 4: return s4;
    case 5: return s5;
    case 6: return s6;
    case 7: return s7;
    case 8: return s8;
    default: return s9;
    }
}

void drawBoard()
{
    system("cls");
    cout << "\n\tTic Tac Toe\n\nPlayer (X)  -  Computer (O)\n\n";
    for (int n = 1; n <= 7; n += 3)
    {
        cout << "     |     |     " << endl;
        cout << "  " << slot(n) << "  |  " << slot(n + 1) << "  |  " << slot(n + 2) << endl;
        cout << (n < 7 ? "_____|_____|_____" : "     |     |     ") << endl;
    }
}

bool inRange(int n) { return n >= 1 && n <= 9; }

bool isFree(int n) { return slot(n) != 'X' && slot(n) != 'O'; }

bool same(char a, char b, char c) { return a == b && b == c; }

bool checkWin()
{
    return same(s1, s2, s3) || same(s4, s5, s6) || same(s7, s8, s9) || same(s1, s4, s7) ||
           same(s2, s5, s8) || same(s3, s6, s9) || same(s1, s5, s9) || same(s3, s5, s7);
}

int askUser()
{
    int choice = 0;
    cout << "Player, pick a slot (1-9): ";
    cin >> choice;
    while (!inRange(choice) || !isFree(choice))
    {
        if (!inRange(choice))
            cout << "There is no slot " << choice << "! Try again: ";
        else
            cout << "Somebody is already there! Try again: ";
        cin >> choice;
    }
    return choice;
}

int main()
{
    srand(time(0));
    drawBoard();
    int turn = 0;
    while (turn < 9 && !checkWin())
    {
        if (turn % 2 == 0)
            slot(askUser()) = 'X';
        else
        {
            int choice;
            do
                choice = rand() % 9 + 1;
            while (!isFree(choice));
            slot(choice) = 'O';
        }
        drawBoard();
        turn++;
    }

    if (!checkWin())
        cout << "==> Cat's game, it's a tie" << endl;
    else if (turn % 2 == 1)
        cout << "==> Congratulations, you beat the computer!" << endl;
    else
        cout << "==> Sorry, you lose. The computer won." << endl;
    system("pause");
    return 0;
}

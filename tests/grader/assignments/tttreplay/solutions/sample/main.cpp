// Replays a game of tic-tac-toe from a file.
#include <fstream>
#include <iostream>
using namespace std;

const int SIZE = 3;

void printBoard(char board[][SIZE])
{
    for (int i = 0; i < SIZE; i++)
    {
        for (int j = 0; j < SIZE; j++)
            cout << board[i][j] << " ";
        cout << endl;
    }
}

void printDivider()
{
    cout << "------" << endl;
}

int main(int argc, char *argv[])
{
    if (argc < 2)
    {
        cout << "Please give the name of a game file." << endl;
        return 1;
    }
    ifstream inFile(argv[1]);
    if (!inFile)
    {
        cout << "Could not open " << argv[1] << endl;
        return 1;
    }

    char board[SIZE][SIZE] = {{'.', '.', '.'}, {'.', '.', '.'}, {'.', '.', '.'}};
    char player, comma;
    int row, col, moves = 0;
    while (inFile >> player >> comma >> row >> comma >> col)
    {
        if (moves > 0)
            printDivider();
        board[row - 1][col - 1] = player;
        printBoard(board);
        moves++;
    }
    inFile.close();
    cout << "Total moves: " << moves;
    return 0;
}

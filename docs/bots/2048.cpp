// A 2048 bot that makes the move with the most merges.
//
//     g++ -O2 -o bot 2048.cpp
//     sanpan arena 2048 --bot ./bot --games 20
#include <cmath>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>

// The tiles in reading order.
using Board = std::vector<long long>;

// The board is the only field that is needed, so this does without a JSON library.
Board read(const std::string& request) {
    const std::string key = "\"board\":\"";
    const size_t start = request.find(key) + key.size();
    std::string text = request.substr(start, request.find('"', start) - start);
    for (char& letter : text)
        if (letter == '\\' || letter == 'n') letter = ' ';
    std::istringstream numbers(text);
    Board board;
    for (long long tile; numbers >> tile;) board.push_back(tile);
    return board;
}

// How many merges a move makes, or -1 if it moves nothing. Try a better measure!
int rate(const Board& board, const std::string& way) {
    const int side = std::lround(std::sqrt(board.size()));
    int merges = 0;
    bool moves = false;
    for (int line = 0; line < side; line++) {
        long long unmerged = 0;
        bool gap = false;
        for (int step = 0; step < side; step++) {
            const int along = way == "left" || way == "up" ? step : side - 1 - step;
            const bool in_row = way == "left" || way == "right";
            const long long tile = board[in_row ? line * side + along : along * side + line];
            if (tile == 0) {
                gap = true;
                continue;
            }
            moves = moves || gap || tile == unmerged;
            merges += tile == unmerged;
            unmerged = tile == unmerged ? 0 : tile;
        }
    }
    return moves ? merges : -1;
}

int main() {
    for (std::string request; std::getline(std::cin, request);) {
        const Board board = read(request);
        std::string best = "left";
        for (const char* way : {"up", "right", "down"})
            if (rate(board, way) > rate(board, best)) best = way;
        std::cout << "{\"move\": \"" << best << "\"}" << std::endl;  // std::endl flushes.
    }
}

// A plain Ships solver. Its argument names one mistake to make. It shares nothing with the catalogue's models.
#include <algorithm>
#include <bitset>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>
using namespace std;
using Cells = bitset<256>;

string mistake;
int width, height;
char grid[17][17];
vector<Cells> places[7], found;
vector<Cells> covering[7][257];  // a ship's places that cover a cell, and at 256 all of them
long fleets;

bool is(const char* name) { return mistake == name; }

void find_places() {
    const char* shapes[] = {"xx..xx", ".xx.xx", "xx...xx", "x...xxx", "..x.xxx", ".x..xxx", "xxxx"};
    int rows = height - is("bottom-edge"), columns = min(width, is("sixteen") ? 15 : 16);
    for (int ship = 0; ship < 7; ship++) {
        places[ship].clear();
        for (int way = 0; way < (is("mirroring") ? 8 : 4); way++) {
            if (is("orientation") && ship == 3 && way == 1) continue;
            for (int r0 = -3; r0 < height + 3; r0++)
                for (int c0 = -3; c0 < width + 3; c0++) {
                    Cells cells;
                    for (int n = 0; shapes[ship][n]; n++) {
                        int r = n / 4, c = way < 4 ? n % 4 : -(n % 4);
                        for (int turn = 0; turn < way % 4; turn++) swap(r, c), c = -c;
                        r += r0, c += c0;
                        if (shapes[ship][n] != 'x' || r < 0 || c < 0 || r >= rows) continue;
                        if (c < columns && grid[r][c] != 'o') cells.set(16 * r + c);
                    }
                    auto& its = places[ship];
                    if (cells.count() == 4 && find(its.begin(), its.end(), cells) == its.end()) its.push_back(cells);
                }
        }
        for (auto& some : covering[ship]) some.clear();
        for (const Cells& cells : covering[ship][256] = places[ship])
            for (size_t cell = cells._Find_first(); cell < 256; cell = cells._Find_next(cell))
                covering[ship][cell].push_back(cells);
    }
}

// Returns false once there are too many patterns.
bool place(Cells used, Cells hits, int ships) {
    if (hits.count() > 4u * __builtin_popcount(ships)) return true;
    if (!ships) {
        if (is("fleets-for-patterns") || find(found.begin(), found.end(), used) == found.end()) found.push_back(used);
        if (is("fleet-limit") && ++fleets >= 50) return false;
        return found.size() <= (is("pattern-limit") ? 14 : 300);
    }
    size_t first_hit = hits._Find_first();
    for (int ship = 0; ship < 7; ship++) {
        if (!(ships >> ship & 1)) continue;
        for (const Cells& cells : covering[ship][first_hit])
            if ((cells & used).none())
                if (!place(used | cells, hits & ~cells, ships ^ 1 << ship)) return false;
        if (hits.none()) break;
    }
    return true;
}

bool wins() {
    for (bool again = true; again && found.size() > 1; again &= !is("one-pass")) {
        again = false;
        for (int cell = 0; cell < 256 && found.size() > 1; cell++) {
            auto is_water = [&](const Cells& pattern) { return !pattern[cell]; };
            if (count_if(found.begin(), found.end(), is_water) != 1) continue;
            if (is("first-shots")) return true;
            found.erase(find_if(found.begin(), found.end(), is_water)), again = true;
        }
    }
    return found.size() == 1 || (is("no-fleet") && found.empty()) || (is("few-left") && found.size() == 3);
}

int main(int count, char** words) {
    mistake = count > 1 ? words[1] : "";
    for (int game = 1; scanf("%d %d", &width, &height) == 2 && width; game++) {
        if (is("rows-first")) swap(width, height);
        Cells hits;
        for (int r = 0; r < height; r++)
            for (int c = 0; c < width; c++) hits[16 * r + c] = scanf(" %c", &grid[r][c]) == 1 && grid[r][c] == 'x';
        find_places(), found.clear(), fleets = 0;
        bool yes = place({}, hits, 127) && wins();
        if (is("odd") && (width * 7 + height * 3 + hits.count()) % 11 == 0) yes = !yes;
        if (is("crash") && found.size() == 7) abort();
        printf("Game #%d\n%s.\n\n", game, yes ? "yes" : "no");
    }
}

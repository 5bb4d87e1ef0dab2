// Plays a bundle in an SDL window: example BUNDLE [TICKS]
#include "core/bundle/bundle.h"
#include "core/game/game.h"

#include <SDL.h>
#include <fstream>
#include <iostream>

int main(int argc, char** argv) try {
    std::ifstream file(argc > 1 ? argv[1] : "game.zip", std::ios::binary);
    dabble::Game game(dabble::readBundle(std::string(std::istreambuf_iterator<char>(file), {})));
    const dabble::Canvas& canvas = game.draw();

    SDL_Init(SDL_INIT_VIDEO);
    SDL_Window* window = nullptr;
    SDL_Renderer* screen = nullptr;
    SDL_CreateWindowAndRenderer(3 * canvas.width(), 3 * canvas.height(), 0, &window, &screen);
    SDL_Texture* picture =
        SDL_CreateTexture(screen, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING,
                          canvas.width(), canvas.height());

    const std::int64_t last = argc > 2 ? std::stoll(argv[2]) : INT64_MAX;
    for (const Uint64 start = SDL_GetTicks64(); game.tick() < last && !SDL_QuitRequested();) {
        dabble::Input input;
        for (Uint8 action = 0; const char* key : {"Left", "Right", "Up", "Down", "Space"}) {
            if (SDL_GetKeyboardState(nullptr)[SDL_GetScancodeFromName(key)] != 0)
                input.hold(static_cast<dabble::Action>(action));
            ++action;
        }
        game.setInput(input);
        game.step();
        SDL_UpdateTexture(picture, nullptr, game.draw().row(0), 4 * canvas.stride());
        SDL_RenderCopy(screen, picture, nullptr, nullptr);
        SDL_RenderPresent(screen);
        while (SDL_GetTicks64() - start < static_cast<Uint64>(game.tick()) * 1000 / 60)
            SDL_Delay(1);
    }
    for (const std::size_t i : game.cast().players)
        std::cout << game.cast()[i].id << " is at y " << game.state().entities[i].position.y
                  << '\n';
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}

// The game as a whole: its level, its packages, its log and its end.
#include "adapter.h"

#include <cstdio>

#include "Kismet/GameplayStatics.h"
#include "Misc/OutputDeviceRedirector.h"
#include "Misc/PackageName.h"
#include "UObject/Package.h"

namespace playgrade {

constexpr int packages_between_collections = 100;

Things UnrealHost::things() {
    Things found = all_actors();
    if (ThingRef widgets = screen_widgets()) found.push_back(widgets);
    return found;
}

std::string UnrealHost::level() {
    return game_world() ? utf8(game_world()->GetOutermost()->GetName()) : std::string();
}

bool UnrealHost::is_paused() { return game_world() && game_world()->IsPaused(); }

bool UnrealHost::load_level(const std::string& package) {
    if (!game_world() || !FPackageName::DoesPackageExist(wide(package))) return false;
    UGameplayStatics::OpenLevel(game_world(), FName(*wide(package)));
    return true;
}

bool UnrealHost::load_package(const std::string& package) {
    // The content of a plugin that is turned off is no part of the game.
    if (!FPackageName::DoesPackageExist(wide(package))) return true;
    const bool is_loaded = LoadPackage(nullptr, *wide(package), LOAD_None) != nullptr;
    if (++packages_loaded_ % packages_between_collections == 0) CollectGarbage(RF_NoFlags);
    return is_loaded;
}

void UnrealHost::quit() { FPlatformMisc::RequestExit(false); }

void UnrealHost::flush_log() {
    GLog->Flush();
    std::fflush(stdout);
}

}  // namespace playgrade

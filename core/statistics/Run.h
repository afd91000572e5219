#pragma once

#include "core/basics/Hash.h"
#include "core/basics/Time.h"
#include "core/mesh/Camera.h"

#include <QStringList>

#include <array>
#include <memory>
#include <vector>

namespace terrastage {

/// A part of a frame's work. To add one, name it here and in `stages`.
enum class Stage { History, Roam, Loop, Pages, Drawing, Effects, Window, ReadBack, Card, Count };

struct StageInfo {
    Stage stage;
    const char* column; ///< In logs.
    QString title;
};

std::vector<StageInfo> stages();

/// What one frame showed, and where its time went.
struct FrameRecord {
    double frameMs = 0; ///< Since the frame before.
    double wallS = 0;   ///< From the run's start to this frame's end.
    Time scenarioTime{};
    Camera camera = {};
    std::array<float, static_cast<std::size_t>(Stage::Count)> stagesMs{};
    int triangles = 0;
    int cardDrops = 0;      ///< Since the frame before.
    float scale = 1;        ///< The share of its width at which the 3D picture was drawn.
    float effectsScale = 1; ///< The same for smoke and clouds, of their usual width.
    int repeat = 0;         ///< Which flight it is of, in a run of several alike.

    double ms(Stage stage) const { return stagesMs.at(static_cast<std::size_t>(stage)); }
    void add(Stage stage, double spentMs) {
        stagesMs.at(static_cast<std::size_t>(stage)) += static_cast<float>(spentMs);
    }
    double lodMs() const { return ms(Stage::Roam) + ms(Stage::Loop) + ms(Stage::Pages); }
};

/// Frames, and what is known of how they were made.
struct Run {
    /// For a log with times and cameras that does not say of what.
    static constexpr Hash unknownGround = 1;
    QString name;
    QString renderer = {};
    QString size = {};
    QString settings = {};
    /// Of the base ground that it showed. 0 for a log with no scenario times or cameras.
    Hash ground = 0;
    QStringList caveats = {}; ///< What a reader of its figures should know.
    std::vector<FrameRecord> frames = {};
    std::size_t firstNumber = 0; ///< How many frames have been forgotten.

    bool mayShow(Hash base) const { return ground == base || ground == unknownGround; }
    Run withoutFrames() const { return {name, renderer, size, settings, ground, caveats}; }
    /// Takes over how another run's frames are made.
    void describeAs(const Run& other);

    /// Adds to `settings`.
    void noteSetting(const QString& setting, const QString& value);
    int repeats() const { return frames.empty() ? 1 : frames.back().repeat + 1; }

    /// Takes another flight as its next repeat, or as its first.
    void appendRepeat(const Run& flight);
    /// It follows the last frame with no pause.
    void append(FrameRecord frame);
    /// Forgets the oldest frames in batches, so that `count` to twice as many are left.
    void keepLatest(std::ptrdiff_t count);
};

constexpr int maxRepeats = 100;

/// How many a live run keeps, at least: a few minutes' worth.
constexpr std::ptrdiff_t liveFrames = 6000;

using RunPointer = std::shared_ptr<const Run>;

} // namespace terrastage

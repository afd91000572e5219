#include "injection/picture/SensorEffects.h"

#include "core/basics/Hash.h"
#include "core/basics/Maths.h"
#include "injection/picture/Pixels.h"

#include <numeric>

namespace terrastage {

namespace {

std::size_t samplesIn(const PictureShape& shape) {
    return static_cast<std::size_t>(shape.width) * shape.height * channelsOf(shape.format);
}

void blur(Picture& picture, double sigmaPx) {
    const auto reach = static_cast<int>(std::ceil(3 * sigmaPx));
    Eigen::ArrayXf weights = (Eigen::ArrayXf::LinSpaced(2 * reach + 1, static_cast<float>(-reach),
                                                        static_cast<float>(reach))
                                  .square() /
                              static_cast<float>(-2 * square(sigmaPx)))
                                 .exp();
    weights /= weights.sum();

    // A column here is a row of the picture.
    const int channels = channelsOf(picture.shape.format);
    const int rowSamples = picture.shape.width * channels;
    const int margin = reach * channels;
    Eigen::ArrayXXf levels(rowSamples, picture.shape.height);
    for (Eigen::Index sample = 0; sample < levels.size(); ++sample)
        levels(sample) = static_cast<float>(levelOf(picture, sample));
    Eigen::ArrayXf padded(rowSamples + 2 * margin);
    Eigen::ArrayXf row(rowSamples);
    for (int y = 0; y < picture.shape.height; ++y) {
        row.setZero();
        for (int tap = -reach; tap <= reach; ++tap)
            row +=
                weights[tap + reach] * levels.col(std::clamp(y + tap, 0, picture.shape.height - 1));
        padded << row.head(channels).replicate(reach, 1), row,
            row.tail(channels).replicate(reach, 1);
        row.setConstant(0.5F);
        for (Eigen::Index tap = 0; tap < weights.size(); ++tap)
            row += weights[tap] * padded.segment(tap * channels, rowSamples);
        for (int x = 0; x < rowSamples; ++x)
            setLevel(picture, static_cast<std::size_t>(y) * rowSamples + x,
                     std::min(static_cast<int>(row[x]), 65'535));
    }
}

void addNoise(Picture& picture, double percent, std::int64_t frame) {
    // The sum of four even draws is near enough to normal.
    const double gain = percent / 100 * std::sqrt(3.0);
    const Hash seed = hashOf(frame);
    for (std::size_t sample = 0; sample < samplesIn(picture.shape); ++sample) {
        const auto draws = std::bit_cast<std::array<std::int16_t, 4>>(scramble(seed + sample));
        const auto noise = static_cast<int>(gain * std::accumulate(draws.begin(), draws.end(), 0));
        setLevel(picture, sample, std::clamp(levelOf(picture, sample) + noise, 0, 65'535));
    }
}

/// Glyphs are 3 by 5, a digit of octal to a row, in cells of 4 by 7.
bool isInk(QChar letter, int x, int y) {
    constexpr std::array digits{075557, 026227, 071747, 071717, 055711,
                                074717, 074757, 071111, 075757, 075717};
    const int mark = letter == ':' ? 002020 : 000002;
    const int glyph = letter.isDigit() ? digits.at(letter.digitValue()) : mark;
    return x >= 1 && y >= 1 && y <= 5 && (glyph >> (3 * (5 - y) + 3 - x) & 1) != 0;
}

/// White on black, against the left edge.
void letter(Picture& picture, const QString& text, bool isAtTop) {
    const PictureShape& shape = picture.shape;
    const int scale = std::max(1, shape.height / 128);
    const int rows = std::min(7 * scale, shape.height);
    const int columns = std::min((4 * static_cast<int>(text.size()) + 1) * scale, shape.width);
    const int channels = channelsOf(shape.format);
    for (int y = 0; y < rows; ++y) {
        const auto first = static_cast<std::size_t>(isAtTop ? y : shape.height - rows + y) *
                           shape.width * channels;
        for (int sample = 0; sample < columns * channels; ++sample) {
            const int x = sample / channels / scale;
            setLevel(picture, first + sample,
                     x / 4 < text.size() && isInk(text[x / 4], x % 4, y / scale) ? 65'535 : 0);
        }
    }
}

} // namespace

void applyEffects(Picture& picture, const SensorEffects& effects, Time time, std::int64_t frame) {
    if (effects.blurPx > 0)
        blur(picture, effects.blurPx);
    if (effects.noisePercent > 0)
        addNoise(picture, effects.noisePercent, frame);
    if (effects.timeCode)
        letter(picture, formatClock(time, 3), false);
    if (effects.frameCounter)
        letter(picture, QString("%1").arg(frame, 6, 10, QChar('0')), true);
}

} // namespace terrastage

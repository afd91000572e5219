#include "injection/picture/Lettering.h"

#include "injection/picture/Pixels.h"

#include <array>

namespace terrastage {

namespace {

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

void addLettering(Picture& picture, const Lettering& lettering, Time time, std::int64_t frame) {
    if (lettering.timeCode)
        letter(picture, formatClock(time, 3), false);
    if (lettering.frameCounter)
        letter(picture, QString("%1").arg(frame, 6, 10, QChar('0')), true);
}

} // namespace terrastage

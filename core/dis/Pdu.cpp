#include "core/dis/Pdu.h"

#include <cmath>

namespace terrastage::dis {

namespace {

constexpr std::size_t headerBytes = 12;
constexpr std::uint8_t expendableStatus = 0x10;
constexpr std::uint8_t explosionStatus = 0x20;

struct Layout {
    std::uint8_t type;
    std::uint8_t family;
    std::size_t bytes;
};

constexpr Layout entityStateLayout{1, 1, 144};
constexpr Layout entityUpdateLayout{67, 1, 72};
constexpr Layout detonationLayout{3, 2, 104};
constexpr Layout startLayout{13, 5, 44};
constexpr Layout stopLayout{14, 5, 40};
constexpr Layout pointObjectLayout{43, 9, 88};

/// Big-endian fields by their offsets. With a Writer, it lets one function describe a PDU both
/// ways.
class Reader {
public:
    explicit Reader(std::span<const std::uint8_t> bytes) : m_bytes(bytes) {}

    template <class Stored>
    Stored at(std::size_t offset) const {
        std::array<std::uint8_t, sizeof(Stored)> reversed{};
        std::ranges::reverse_copy(m_bytes.subspan(offset, sizeof(Stored)), reversed.begin());
        return std::bit_cast<Stored>(reversed);
    }

    template <class Stored>
    void field(std::size_t offset, auto& value) {
        value = at<Stored>(offset);
        m_isSound = m_isSound && std::abs(static_cast<double>(value)) < 1e12;
    }

    void text(std::size_t offset, std::size_t length, std::string& value) const {
        const auto letters = m_bytes.subspan(offset, length);
        value.assign(letters.begin(), std::ranges::find(letters, 0));
    }

    bool isSound() const { return m_isSound; }

private:
    std::span<const std::uint8_t> m_bytes;
    bool m_isSound = true;
};

struct Writer {
    template <class Stored>
    void field(std::size_t offset, const auto& value) {
        const auto stored =
            std::bit_cast<std::array<std::uint8_t, sizeof(Stored)>>(static_cast<Stored>(value));
        std::ranges::reverse_copy(stored, &bytes[offset]);
    }

    void text(std::size_t offset, std::size_t length, const std::string& value) {
        std::ranges::copy(value.substr(0, length), &bytes[offset]);
    }

    void start(const Layout& layout) {
        bytes.resize(layout.bytes);
        bytes[2] = layout.type;
        bytes[3] = layout.family;
        field<std::uint16_t>(8, layout.bytes);
    }

    Bytes bytes;
};

static_assert(std::endian::native == std::endian::little);

template <class Stored>
void triple(auto& wire, std::size_t offset, auto& values) {
    for (int index = 0; index < 3; ++index)
        wire.template field<Stored>(offset + index * sizeof(Stored), values[index]);
}

void typeCode(auto& wire, std::size_t offset, auto& type) {
    for (const std::size_t part : {0, 1, 3, 4, 5, 6})
        wire.template field<std::uint8_t>(offset + part + (part > 2 ? 1 : 0), type[part]);
    wire.template field<std::uint16_t>(offset + 2, type[2]);
}

void entityStateFields(auto& wire, auto& state) {
    triple<std::uint16_t>(wire, 12, state.id);
    wire.template field<std::uint8_t>(18, state.force);
    typeCode(wire, 20, state.type);
    triple<float>(wire, 36, state.velocity);
    triple<double>(wire, 48, state.position);
    triple<float>(wire, 72, state.orientation);
    wire.template field<std::uint32_t>(84, state.appearance);
    wire.template field<std::uint8_t>(88, state.reckoning);
    triple<float>(wire, 104, state.acceleration);
    triple<float>(wire, 116, state.spin);
    wire.text(129, 11, state.marking);
}

void entityUpdateFields(auto& wire, auto& state) {
    triple<std::uint16_t>(wire, 12, state.id);
    triple<float>(wire, 20, state.velocity);
    triple<double>(wire, 32, state.position);
    triple<float>(wire, 56, state.orientation);
    wire.template field<std::uint32_t>(68, state.appearance);
}

void detonationFields(auto& wire, auto& detonation) {
    triple<std::uint16_t>(wire, 12, detonation.firer);
    triple<std::uint16_t>(wire, 30, detonation.event);
    triple<double>(wire, 48, detonation.position);
    typeCode(wire, 72, detonation.munition);
    if (detonation.explosiveKg)
        wire.template field<float>(84, *detonation.explosiveKg);
    else if (!detonation.isExpendable)
        wire.template field<std::uint16_t>(80, detonation.warhead);
    wire.template field<std::uint8_t>(100, detonation.result);
}

void craterFields(auto& wire, auto& crater) {
    triple<std::uint16_t>(wire, 12, crater.id);
    triple<double>(wire, 32, crater.position);
    wire.template field<std::uint8_t>(70, crater.depthCm);
    wire.template field<std::uint8_t>(71, crater.diameterM);
}

/// Null for a type that we have no use for.
const Layout* layoutOf(std::uint8_t type) {
    for (const Layout* layout : {&entityStateLayout, &entityUpdateLayout, &detonationLayout,
                                 &startLayout, &stopLayout, &pointObjectLayout})
        if (layout->type == type)
            return layout;
    return nullptr;
}

/// `bytes` is at least as long as its type's layout.
void readPdu(std::span<const std::uint8_t> bytes, Datagram& datagram) {
    constexpr std::uint32_t craterType = 0x010103;
    Reader reader(bytes);
    Pdu pdu{ClockOrder{{}, bytes[2] == startLayout.type}, bytes[0], bytes[1],
            reader.at<std::uint32_t>(4)};
    if (bytes[2] == entityStateLayout.type) {
        entityStateFields(reader, pdu.body.emplace<EntityState>());
    } else if (bytes[2] == entityUpdateLayout.type) {
        entityUpdateFields(reader, pdu.body.emplace<EntityState>(EntityState{.isUpdate = true}));
    } else if (bytes[2] == detonationLayout.type) {
        Detonation& detonation = pdu.body.emplace<Detonation>();
        if (pdu.version == 7 && (bytes[10] & 0x30U) == explosionStatus)
            detonation.explosiveKg = 0;
        detonation.isExpendable = pdu.version == 7 && (bytes[10] & 0x30U) == expendableStatus;
        detonationFields(reader, detonation);
    } else if (bytes[2] != pointObjectLayout.type) {
        triple<std::uint16_t>(reader, 12, std::get<ClockOrder>(pdu.body).from);
    } else if (reader.at<std::uint32_t>(28) >> 8U == craterType) {
        craterFields(reader, pdu.body.emplace<Crater>());
    } else {
        ++datagram.others;
        return;
    }
    if (reader.isSound())
        datagram.pdus.push_back(std::move(pdu));
    else
        datagram.isMalformed = true;
}

void writeBody(Writer& writer, const EntityState& state, std::uint8_t /*version*/) {
    if (state.isUpdate) {
        writer.start(entityUpdateLayout);
        return entityUpdateFields(writer, state);
    }
    writer.start(entityStateLayout);
    entityStateFields(writer, state);
    typeCode(writer, 28, state.type); // as the other side sees it
    writer.bytes[128] = 1;            // ASCII
}

void writeBody(Writer& writer, Detonation detonation, std::uint8_t version) {

    constexpr int contactFuse = 1000;
    constexpr int tnt = 452;
    if (version < 7)
        detonation.explosiveKg.reset();
    writer.start(detonationLayout);
    detonationFields(writer, detonation);
    if (detonation.explosiveKg) {
        writer.bytes[10] = explosionStatus;
        writer.field<std::uint16_t>(80, tnt);
    } else if (detonation.isExpendable) {
        writer.bytes[10] = expendableStatus;
    } else {
        const std::array<int, 3> warheadFuseAndQuantity{detonation.warhead, contactFuse, 1};
        triple<std::uint16_t>(writer, 80, warheadFuseAndQuantity);
    }
}

void writeBody(Writer& writer, const Crater& crater, std::uint8_t /*version*/) {
    const int smallMediumOrLarge =
        1 + (crater.diameterM > 4 ? 1 : 0) + (crater.diameterM > 12 ? 1 : 0);
    writer.start(pointObjectLayout);
    craterFields(writer, crater);
    writer.field<std::uint16_t>(24, 1);
    writer.field<std::uint32_t>(28, 0x01010300 + smallMediumOrLarge);
}

void writeBody(Writer& writer, const ClockOrder& order, std::uint8_t /*version*/) {
    constexpr Id everyone{0xffff, 0xffff, 0xffff};
    constexpr std::uint8_t recess = 1;
    writer.start(order.runs ? startLayout : stopLayout);
    triple<std::uint16_t>(writer, 12, order.from);
    triple<std::uint16_t>(writer, 18, everyone);
    if (!order.runs)
        writer.bytes[32] = recess;
}

} // namespace

bool Detonation::explodes() const {
    constexpr int expendableKind = 8;
    constexpr int antiPersonnel = 8;
    constexpr int ballistic = 2;
    if (explosiveKg)
        return true;
    if (isExpendable || munition[0] == expendableKind)
        return false;
    if (warhead == 0) // not given
        return munition[1] != antiPersonnel || munition[3] != ballistic;
    // By thousands: 2 smoke, 3 illumination, 4 practice, 5 kinetic, 8 chemical and 9 biological.
    const int family = warhead / 1000;
    return family < 2 || family == 6 || family == 7;
}

Datagram decode(std::span<const std::uint8_t> bytes) {
    Datagram datagram;
    while (bytes.size() >= headerBytes) {
        const std::size_t length = Reader(bytes).at<std::uint16_t>(8);
        if (bytes[0] < 5 || bytes[0] > 7 || length < headerBytes || length > bytes.size())
            break;
        if (const Layout* layout = layoutOf(bytes[2]); !layout)
            ++datagram.others;
        else if (length < layout->bytes)
            datagram.isMalformed = true;
        else
            readPdu(bytes.first(length), datagram);

        // A bundle may pad each PDU to eight bytes. No version is 0.
        bytes = bytes.subspan(length);
        for (std::size_t padded = length; padded % 8 != 0 && !bytes.empty() && bytes[0] == 0;
             ++padded)
            bytes = bytes.subspan(1);
    }
    datagram.isMalformed = datagram.isMalformed || !bytes.empty();
    return datagram;
}

Bytes encode(const Pdu& pdu) {
    Writer writer;
    std::visit([&](const auto& body) { writeBody(writer, body, pdu.version); }, pdu.body);
    writer.bytes[0] = pdu.version;
    writer.bytes[1] = pdu.exercise;
    writer.field<std::uint32_t>(4, pdu.timestamp);
    return std::move(writer.bytes);
}

std::uint32_t timestampOf(double seconds) {
    return static_cast<std::uint32_t>(std::fmod(seconds, 3600) / 3600 * 0x1p31) << 1U;
}

} // namespace terrastage::dis

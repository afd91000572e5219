#pragma once

#include "core/basics/Progress.h"
#include "core/geography/CoordinateSystem.h"

#include <string_view>

namespace terrastage {

/// The tags of an element that an import reads.
class OsmTags {
public:
    void add(std::string key, std::string value) {
        m_tags.emplace_back(std::move(key), std::move(value));
    }
    /// Empty where it has none.
    std::string_view operator[](std::string_view key) const {
        const auto found =
            std::ranges::find(m_tags, key, &std::pair<std::string, std::string>::first);
        return found == m_tags.end() ? std::string_view() : found->second;
    }
    /// Whether it is there, and does not say no.
    bool says(std::string_view key) const { return !(*this)[key].empty() && (*this)[key] != "no"; }

private:
    std::vector<std::pair<std::string, std::string>> m_tags;
};

/// A node, a way or a multipolygon, in the scenario's coordinates.
struct OsmElement {
    std::string id; ///< Such as way/123.
    const OsmTags& tags;
    /// A node's one point, or a way's stretches between any nodes that the file lacks.
    std::vector<std::vector<Vec2>> paths = {};
    /// Of a closed way or a multipolygon. They may be none where it is broken.
    std::optional<std::vector<std::vector<Vec2>>> rings = {};
    bool isWhole = true; ///< Otherwise the file lacks part of it.
    bool hasFord = false;
};

struct OsmRequest {
    CoordinateSystem system;
    Box2 extent;
    std::vector<std::string> keys; ///< That are to be kept.
    /// Whether a way or a multipolygon with these tags is of use. It may refuse the whole file.
    std::function<Result<bool>(const OsmTags&)> isWanted;
};

/// Visits the named places, and the wanted ways and multipolygons, that may touch the extent. The
/// file is XML, plain or compressed by gzip or bzip2, or PBF, in any order. It gives the area that
/// the file says it covers, if it says so.
Result<std::optional<Box2>> readOsm(const QString& path, const OsmRequest& request,
                                    const std::function<void(const OsmElement&)>& visit,
                                    const Progress& progress);

/// By its ending.
bool isOsmFile(const QString& path);

} // namespace terrastage

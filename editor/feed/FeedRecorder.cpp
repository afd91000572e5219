#include "editor/feed/FeedRecorder.h"

namespace terrastage {

void FeedRecorder::noteDrawn(std::int64_t number, const FrameRecord& record, const Run& made) {
    const std::scoped_lock lock(m_mutex);
    m_drawn[number] = record;
    m_batch.sent.describeAs(made);
}

void FeedRecorder::noteEnded(const FrameEntry& entry) {
    const std::scoped_lock lock(m_mutex);
    const auto drawn = m_drawn.extract(entry.number); // none for a repeat or a pattern
    if (entry.dropped) {
        ++m_dropsSinceSent;
        ++m_batch.dropped;
    }
    if (!entry.facts || entry.intervalMs <= 0)
        return;
    const auto& pose = entry.facts->pose;
    FrameRecord record = drawn ? drawn.mapped() : FrameRecord();
    record.frameMs = entry.intervalMs;
    record.scenarioTime = entry.facts->time;
    record.camera = {Vec3(pose.data()), pose[3], pose[4], pose[5], pose[6]};
    record.cardDrops = std::exchange(m_dropsSinceSent, 0);
    record.add(Stage::ReadBack, entry.facts->readMs);
    record.add(Stage::Card, entry.transferMs);
    m_batch.sent.append(record);
}

FeedRecorder::Batch FeedRecorder::take() {
    const std::scoped_lock lock(m_mutex);
    return std::exchange(m_batch, {m_batch.sent.withoutFrames()});
}

} // namespace terrastage

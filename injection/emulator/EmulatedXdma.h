#pragma once

#include "injection/device/SystemCalls.h"
#include "injection/emulator/EmulatedCard.h"

namespace terrastage {

enum class CardFault {
    None,
    NoDriver,
    NoBar,
    NoPermission,
    WrongIdentity,
    InUse,
    StuckBusy,
    ShortWrite,
    Timeout,
    OldTimeout,
    NoSync,
    Gone
};

struct CardFaultInfo {
    CardFault fault;
    const char* name; ///< On the command line.
    QString title;
};

std::vector<CardFaultInfo> cardFaults();

/// AMD's XDMA driver as a program meets it, quirks and all, over an emulated card 0.
class EmulatedXdma : public SystemCalls {
public:
    explicit EmulatedXdma(CardProfile profile, EmulatedCard::Listener onCommit = {})
        : m_card(std::move(profile), std::move(onCommit)) {}

    EmulatedCard& card() { return m_card; }
    /// From any thread. It sets in once the card has had this many commits.
    void setFault(CardFault fault, std::uint32_t afterCommits = 0);
    /// The real driver takes 10 s to give up.
    void setTimeout(std::chrono::milliseconds timeout) { m_timeout = timeout; }

    bool exists(const QString& path) override;
    Outcome open(const QString& path, int flags) override;
    void close(int descriptor) override;
    Outcome flock(int descriptor) override;
    Outcome pread(int descriptor, std::span<std::uint8_t> bytes, std::uint64_t offset) override;
    Outcome pwrite(int descriptor, std::span<std::uint8_t> bytes, std::uint64_t offset) override;
    Outcome poll(int descriptor, short events, int timeoutMs) override;

private:
    enum class Node { None, Control, Registers, ToCard, FromCard, Events };

    Node nodeNamed(const QString& path) const;
    Node nodeOf(int descriptor) const;
    CardFault fault();
    Outcome transfer(Node node, std::span<std::uint8_t> bytes, std::uint64_t address);

    EmulatedCard m_card;
    std::chrono::milliseconds m_timeout{10'000};

    mutable std::mutex m_mutex;
    std::map<int, Node> m_open;
    int m_lastDescriptor = 1000;
    std::optional<int> m_lockHolder;
    CardFault m_fault = CardFault::None;
    std::uint32_t m_faultAfter = 0;
    std::uint32_t m_refreshesRead = 0;
};

} // namespace terrastage

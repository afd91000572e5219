#pragma once

#include "editor/document/Navigator.h"
#include "injection/Feed.h"
#include "injection/card/CardDriver.h"
#include "injection/card/CardEmulator.h"

namespace terrastage {

/// Draws the exercise on a thread of its own, and sends it to the card's emulator.
class LiveFeed : public QObject {
    Q_OBJECT

public:
    enum class Lead {
        Viewport,
        OwnClock, ///< Keeps its camera and goes on at its pace, while the instructor looks ahead.
        Held,     ///< Keeps its picture.
    };

    LiveFeed(const Document& document, const Transport& transport, const Navigator& navigator,
             Notices& notices);

    /// For the next start.
    FeedSettings settings;

    void start();
    void stop();
    bool isRunning() const { return m_feed != nullptr; }
    /// Of this run, or else the last.
    FeedCounters counters() const { return m_feed ? m_feed->counters() : m_lastCounters; }
    /// The scenario time that the trainees see.
    Time time() const;

    Lead lead() const { return m_lead; }
    void setLead(Lead lead);

    const CardEmulator& card() const { return *m_card; }
    void selectSource(CardSource source);

Q_SIGNALS:
    /// Also ten times a second while it runs.
    void changed();

private:
    /// All that the drawing thread needs to make any frame.
    struct Cue {
        WorldPointer world;
        ClockAnchor clock;
        NamedCamera camera;
    };

    Cue cue() const;
    void recue();
    void poll();
    Result<Feed::Source> makeSource() const;

    const Document& m_document;
    const Transport& m_transport;
    const Navigator& m_navigator;
    Notices& m_notices;
    Lead m_lead = Lead::Viewport;
    mutable std::mutex m_cueMutex;
    Cue m_cue;
    std::shared_ptr<CardEmulator> m_card = std::make_shared<CardEmulator>();
    std::shared_ptr<CardDriver> m_driver = std::make_shared<CardDriver>(m_card, CardProfile());
    FeedCounters m_lastCounters;
    QTimer m_polls;
    std::unique_ptr<Feed> m_feed;
};

} // namespace terrastage

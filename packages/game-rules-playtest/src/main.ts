console.log("Usage: game-rules-playtest FILE");

import type { Round } from '../../arcade/arcade.ts';
import { createSteering } from '../../arcade/controls.ts';
import { createScoreBar } from '../../arcade/score-bar.ts';
import { Light } from '../../draw/colours.ts';
import type { Host } from '../../shell/game.ts';
import { createPong, Event, Speed, step } from './rules.ts';
import { createView } from './view.ts';

export default function prepareRounds(host: Host): (best: number) => Round {
  const { screen, random } = host;

  return (best: number): Round => {
    const pong = createPong();
    const view = createView(screen, pong);
    const bar = createScoreBar(screen, pong, best);
    const steering = createSteering(host);

    function signal(event: Event): void {
      if (event === Event.Wall) {
        host.beep(330, 25);
        return;
      }
      const missed = event === Event.Miss;
      host.light(missed ? Light.Red : pong.dy < -Speed.Base ? Light.Yellow : Light.Green, missed ? 500 : 120);
      host.beep(missed ? 140 : -7 * pong.dy, missed ? 300 : 50);
      bar.update();
    }

    return {
      state: pong,
      input: steering.input,
      status: () => ({ lives: pong.lives }),
      draw(): void {
        bar.draw();
        view.draw();
      },
      tick(): void {
        const event = step(pong, steering.read(), random);
        view.update();
        if (event) signal(event);
      },
    };
  };
}

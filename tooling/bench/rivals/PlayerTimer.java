// Times the Board Challenge solvers of solitaire-player. The argument is "pyramid" or "tripeaks", and each line of input
// is a deck in dealing order. It prints a verdict a line, and then this thread's processor time in seconds.
import com.secondthorn.solitaireplayer.solvers.tripeaks.BoardChallengeSolver;
import com.secondthorn.solitaireplayer.solvers.tripeaks.Deck;
import com.secondthorn.solitaireplayer.solvers.tripeaks.State;
import java.lang.management.ManagementFactory;
import java.util.Scanner;

public class PlayerTimer {
  static boolean winsPyramid(String cards) {
    var solver = new com.secondthorn.solitaireplayer.solvers.pyramid.BoardChallengeSolver();
    return !solver.solve(new com.secondthorn.solitaireplayer.solvers.pyramid.Deck(cards)).isEmpty();
  }

  static boolean winsTriPeaks(String cards) {
    return new BoardChallengeSolver().solve(new Deck(cards), State.INITIAL_STATE).getDescription().startsWith("Clear");
  }

  public static void main(String[] arguments) {
    var clock = ManagementFactory.getThreadMXBean();
    long start = clock.getCurrentThreadCpuTime();
    var input = new Scanner(System.in);
    while (input.hasNextLine()) {
      String cards = input.nextLine();
      boolean wins = arguments[0].equals("pyramid") ? winsPyramid(cards) : winsTriPeaks(cards);
      System.out.println(wins ? "winnable" : "unwinnable");
    }
    System.out.println((clock.getCurrentThreadCpuTime() - start) / 1e9);
  }
}

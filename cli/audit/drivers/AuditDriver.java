// Calls a Java solution; languages.hpp describes the protocol. It has a package of its own, so that
// the solution's classes may have any names.
package audit;

import java.io.*;
import java.lang.reflect.*;
import java.util.*;

public final class AuditDriver {
  private static PrintStream answers;

  private static void refuse(String reason) {
    answers.println("refuse " + reason);
    Runtime.getRuntime().halt(0);
  }

  private static boolean isGrid(Class<?> type) {
    return type == int[][].class || type.isAssignableFrom(ArrayList.class);
  }

  private static boolean fits(Class<?>[] types, String entry) {
    if (entry.equals("main")) {
      return types.length == 0 || (types.length == 1 && types[0] == String[].class);
    }
    return entry.equals("minswaps")
        ? types.length == 4 && types[0] == int.class && types[1] == int.class
            && isGrid(types[2]) && isGrid(types[3])
        : types.length == 1 && isGrid(types[0]);
  }

  private static Method findEntry(String entry) throws ClassNotFoundException {
    String[] files = new File(".").list((folder, name) -> name.endsWith(".class"));
    Arrays.sort(files, Comparator.comparing((String name) -> !name.equals("Solution.class"))
        .thenComparing(Comparator.naturalOrder()));
    for (String file : files) {
      Class<?> owner =
          Class.forName(file.replace(".class", ""), false, AuditDriver.class.getClassLoader());
      for (Method method : owner.getDeclaredMethods()) {
        if (method.getName().replace("_", "").equalsIgnoreCase(entry)
            && !Modifier.isAbstract(method.getModifiers())
            && fits(method.getParameterTypes(), entry)) {
          method.setAccessible(true);
          return method;
        }
      }
    }
    refuse(entry.equals("main") ? "it has no main method"
        : entry.equals("minswaps") ? "it must take (int N, int M, int[][] A, int[][] B)"
        : "it must take (int[][] board)");
    return null;
  }

  private static Object instanceOf(Class<?> owner) throws ReflectiveOperationException {
    boolean inner = owner.isMemberClass() && !Modifier.isStatic(owner.getModifiers());
    Class<?> outer = owner.getEnclosingClass();
    Constructor<?> make =
        inner ? owner.getDeclaredConstructor(outer) : owner.getDeclaredConstructor();
    make.setAccessible(true);
    return inner ? make.newInstance(instanceOf(outer)) : make.newInstance();
  }

  private static Object grid(Class<?> type, int rows, int columns, String digits, int start) {
    int[][] cells = new int[rows][columns];
    for (int[] row : cells) {
      for (int column = 0; column < columns; column++) {
        row[column] = digits.charAt(start++) - '0';
      }
    }
    if (type.isArray()) {
      return cells;
    }
    List<List<Integer>> lists = new ArrayList<>();
    for (int[] row : cells) {
      List<Integer> list = new ArrayList<>();
      for (int cell : row) {
        list.add(cell);
      }
      lists.add(list);
    }
    return lists;
  }

  private static void fail(Throwable error) {
    String place = "";
    for (StackTraceElement frame : error.getStackTrace()) {
      if (place.isEmpty() && "solution.java".equals(frame.getFileName())) {
        place = "solution.java:" + frame.getLineNumber() + ": ";
      }
    }
    System.err.println("\n" + place + error);
    Runtime.getRuntime().halt(1);
  }

  private static void runWhole(Method main) throws ReflectiveOperationException {
    Thread.setDefaultUncaughtExceptionHandler((thread, error) -> fail(error));
    try {
      main.invoke(
          Modifier.isStatic(main.getModifiers()) ? null : instanceOf(main.getDeclaringClass()),
          main.getParameterCount() == 0 ? new Object[0] : new Object[] {new String[0]});
    } catch (InvocationTargetException | ExceptionInInitializerError error) {
      fail(error.getCause());
    }
  }

  public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
    answers = new PrintStream(new FileOutputStream("/dev/fd/3"), true);
    Method method = findEntry(arguments[0]);
    if (arguments[0].equals("main")) {
      runWhole(method);
      return;
    }
    System.setOut(new PrintStream(OutputStream.nullOutputStream()));
    BufferedReader questions = new BufferedReader(new FileReader("/dev/fd/4"));
    boolean pairs = arguments[0].equals("minswaps");
    Class<?>[] types = method.getParameterTypes();
    boolean isStatic = Modifier.isStatic(method.getModifiers());
    answers.println("ready");
    for (String line; (line = questions.readLine()) != null; ) {
      String[] words = line.split(" ");
      int rows = Integer.parseInt(words[0]);
      int columns = Integer.parseInt(words[1]);
      Object board = grid(types[pairs ? 2 : 0], rows, columns, words[2], 0);
      Object[] values = pairs
          ? new Object[] {
            rows, columns, board, grid(types[3], rows, columns, words[2], rows * columns)}
          : new Object[] {board};
      try {
        Object owner = isStatic ? null : instanceOf(method.getDeclaringClass());
        Object answer = method.invoke(owner, values);
        answers.println(answer instanceof Number || answer instanceof Boolean || answer == null
            ? String.valueOf(answer) : answer.getClass().getName());
      } catch (InvocationTargetException | ExceptionInInitializerError error) {
        fail(error.getCause());
      } catch (NoSuchMethodException | InstantiationException error) {
        refuse("its class needs a constructor without parameters");
      }
    }
    Runtime.getRuntime().halt(0);
  }
}
